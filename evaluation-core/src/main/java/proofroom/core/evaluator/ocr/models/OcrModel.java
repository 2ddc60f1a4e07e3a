package proofroom.core.evaluator.ocr.models;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.ocr.engine.Engine;
import proofroom.core.model.Digests;

/**
 * The files with which one engine reads some languages.
 *
 * @param files for Tesseract, its one file; for PP-OCR, the detector, the recogniser and its characters
 */
public record OcrModel(String name, Engine engine, List<String> languages, List<Part> files) {
    private static final Pattern LANGUAGE = Pattern.compile("[a-z]{3}(_[a-z]+)*");

    public OcrModel {
        if (name.isEmpty() || languages.isEmpty() || files.size() != (engine == Engine.PPOCR ? 3 : 1)) {
            throw new IllegalArgumentException("Not a whole model");
        }
    }

    /** @param hubPath where the hub has it; null for a file that came from a folder */
    public record Part(
            String name,
            long bytes,
            String sha256,
            @Nullable String hubPath) {
        static Part of(String name, byte[] content) {
            return new Part(name, content.length, Digests.ofBytes(content), null);
        }

        boolean matches(byte[] content) {
            return Digests.ofBytes(content).equals(sha256);
        }
    }

    /** Codes are Tesseract's, for both engines: {@code eng}, {@code kor}, {@code chi_sim}. */
    public static boolean isLanguageCode(String code) {
        return LANGUAGE.matcher(code).matches();
    }

    public long bytes() {
        return files.stream().mapToLong(Part::bytes).sum();
    }

    boolean reads(Engine wantedEngine, List<String> wantedLanguages) {
        return engine == wantedEngine && languages.containsAll(wantedLanguages);
    }
}
