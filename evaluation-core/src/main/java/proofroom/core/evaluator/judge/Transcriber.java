package proofroom.core.evaluator.judge;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.Workbench;
import proofroom.core.evaluator.judge.server.NoAnswerException;
import proofroom.core.evaluator.judge.server.Provider;
import proofroom.core.evaluator.judge.server.Server;
import proofroom.core.media.AudioReader;
import proofroom.core.media.Format;
import proofroom.core.media.MediaFile;
import proofroom.core.media.Wav;
import proofroom.core.model.Access;
import proofroom.core.model.Digests;
import proofroom.core.settings.Settings;

/** A speech-to-text server, as a {@code transcriber} section names it. It needs no key until it is given sound. */
public final class Transcriber {
    static final int SAMPLE_RATE = 16_000;
    /** Ten minutes make 19 MB, and OpenAI takes 25. */
    private static final int PIECE_SAMPLES = 600 * SAMPLE_RATE;

    private final Server server;
    private final String model;
    private final @Nullable String language;
    private final String version;
    private final Map<String, Lock> inProgress = new ConcurrentHashMap<>();

    private Transcriber(Settings section) {
        boolean hosted = !section.unversioned("base_url").isPresent();
        this.server = Server.read(section, hosted ? Provider.OPENAI : Provider.OPENAI_COMPATIBLE);
        this.model = section.get("model").text().required();
        this.language = section.get("language").text().orNull();
        this.version = section.version();
    }

    /** From {@code settings.get("transcriber").section()}, whose values then count in the evaluator's version. */
    public static Transcriber read(Settings section) {
        return new Transcriber(section);
    }

    public Access access() {
        return server.access();
    }

    /**
     * The words in a file's sound. The server is asked once for each digest, whichever evaluator wants them.
     *
     * @throws NoAnswerException where this file got no transcript, which leaves its verdict missing
     * @throws proofroom.core.model.SetupException where none would
     */
    public String transcribe(MediaFile file, Workbench.Memo memo) throws InterruptedException {
        String key = Digests.ofValues("transcript", version, file.record().sha256());
        // A case's samples share its input, and are evaluated at the same time.
        Lock lock = inProgress.computeIfAbsent(key, unused -> new ReentrantLock());
        lock.lockInterruptibly();
        try {
            Optional<String> known = memo.recall(key);
            if (known.isPresent()) {
                return known.get();
            }
            String transcript = inPieces(file);
            memo.remember(key, transcript);
            return transcript;
        } finally {
            inProgress.remove(key, lock);
            lock.unlock();
        }
    }

    private String inPieces(MediaFile file) throws InterruptedException {
        // Decoding it all first keeps a file that is cut short from being sent.
        double samples = (file.durationS() + 1) * SAMPLE_RATE;
        float[] piece = new float[(int) Math.min(PIECE_SAMPLES, samples)];
        StringJoiner words = new StringJoiner(" ");
        try (AudioReader audio = file.openAudio(SAMPLE_RATE, 1)) {
            for (int read = audio.read(piece); read > 0; read = audio.read(piece)) {
                words.add(transcribe(Arrays.copyOf(piece, read)));
            }
        }
        return words.toString();
    }

    /** Of mono samples at {@link #SAMPLE_RATE}. */
    String transcribe(float[] samples) throws InterruptedException {
        // whisper.cpp has a path of its own, and assumes English unless it is told to detect the language.
        boolean whisperCpp = server.baseUrl().endsWith("/inference");
        Multipart form = new Multipart().field("model", model).field("response_format", "json");
        if (language != null || whisperCpp) {
            form.field("language", requireNonNullElse(language, "auto"));
        }
        byte[] body = form.endWithFile("audio.wav", Format.WAV.mediaType(), Wav.of(samples, SAMPLE_RATE, 1));
        JsonNode text = server.connect()
                .post(whisperCpp ? "" : "/audio/transcriptions", form.contentType(), body)
                .path("text");
        if (!text.isTextual()) {
            throw new NoAnswerException("The transcriber's reply holds no text.");
        }
        return StringUtils.normalizeSpace(text.asText());
    }
}
