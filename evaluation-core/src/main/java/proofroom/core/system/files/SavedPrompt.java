package proofroom.core.system.files;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import proofroom.core.media.gate.MediaFile;
import proofroom.core.media.gate.MediaGate;
import proofroom.core.model.Case;
import proofroom.core.model.Data;
import proofroom.core.model.Digests;
import proofroom.core.model.Json;
import proofroom.core.model.MediaRecord.Role;
import proofroom.core.textfile.Names;
import proofroom.core.textfile.TextFile;

/**
 * The prompt that came with a file.
 *
 * @param settings the seed and steps, where they came too
 */
record SavedPrompt(String text, Data settings) {
    private static final Pattern END_OF_PROMPT = Pattern.compile("(^|\\n)(Negative prompt:|Steps: \\d)");
    private static final Pattern SETTING = Pattern.compile("(?:^|, )(Steps|Seed): (-?\\d{1,20})\\b", Pattern.MULTILINE);
    private static final int PNG_SIGNATURE_START = 0x89504E47;
    private static final int ID_WORDS = 6;
    private static final int ID_LENGTH = 40;

    /** From a text file of the same name, or else from a PNG's own text. */
    static Optional<SavedPrompt> of(Path file) {
        String name = String.valueOf(file.getFileName());
        Optional<SavedPrompt> embedded = embedded(file);
        return Stream.of(FileMatches.stem(name) + ".txt", name + ".txt")
                .map(file::resolveSibling)
                .filter(Files::isRegularFile)
                .findFirst()
                .flatMap(beside -> ofParameters(TextFile.read(beside)))
                .map(given -> given.settings.isEmpty() && embedded.isPresent()
                        ? new SavedPrompt(given.text, embedded.get().settings)
                        : given)
                .or(() -> embedded);
    }

    /** The case of every file with this prompt: its first words, and enough of a digest to tell it from others. */
    Case asCase() {
        String words = Arrays.stream(text.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{M}\\p{N}]+", -1))
                .filter(word -> !word.isEmpty())
                .limit(ID_WORDS)
                .collect(joining("-"));
        int length = Math.min(ID_LENGTH, words.codePointCount(0, words.length()));
        String id = words.substring(0, words.offsetByCodePoints(0, length)) + "-"
                + Digests.ofValues(text).substring(0, 10);
        return new Case(id, Data.from(Map.of("prompt", text)), Data.EMPTY, Data.EMPTY, List.of(), false);
    }

    /** The prompt, then perhaps a negative one, then a line of settings. Plain text is a prompt alone. */
    static Optional<SavedPrompt> ofParameters(String parameters) {
        Matcher end = END_OF_PROMPT.matcher(parameters);
        int length = end.find() ? end.start() : parameters.length();
        ObjectNode settings = Json.object();
        SETTING.matcher(parameters.substring(length))
                .results()
                .forEach(
                        found -> settings.put(found.group(1).toLowerCase(Locale.ROOT), new BigInteger(found.group(2))));
        return of(parameters.substring(0, length), settings);
    }

    static Optional<SavedPrompt> of(String text, ObjectNode settings) {
        String tidy = Names.tidy(text.replace("\r\n", "\n"));
        return tidy.isEmpty() ? Optional.empty() : Optional.of(new SavedPrompt(tidy, Data.of(settings)));
    }

    private static Optional<SavedPrompt> embedded(Path file) {
        Map<String, String> texts;
        try {
            if (!isPngWithText(file)) {
                return Optional.empty();
            }
            try (MediaFile png = new MediaGate(file, 0).read(file, Role.OUTPUT)) {
                texts = png.texts();
            }
        } catch (IOException e) {
            // The run reports a file that can't be read, when it comes to record it.
            return Optional.empty();
        }
        return Optional.ofNullable(texts.get("parameters"))
                .flatMap(SavedPrompt::ofParameters)
                .or(() -> Optional.ofNullable(texts.get("prompt")).flatMap(ComfyGraph::prompt));
    }

    /** Hops from one chunk's header to the next, so that pictures without text are not read twice. */
    private static boolean isPngWithText(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer header = ByteBuffer.allocate(8);
            if (channel.read(header, 0) < 8 || header.getInt(0) != PNG_SIGNATURE_START) {
                return false;
            }
            for (long at = 8;
                    channel.read(header.clear(), at) == 8;
                    at += Integer.toUnsignedLong(header.getInt(0)) + 12) {
                if (header.get(6) == 'X' && header.get(7) == 't') {
                    return true;
                }
            }
            return false;
        }
    }
}
