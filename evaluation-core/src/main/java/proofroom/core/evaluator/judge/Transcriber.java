package proofroom.core.evaluator.judge;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.EvaluationContext;
import proofroom.core.evaluator.judge.server.NoAnswerException;
import proofroom.core.evaluator.judge.server.Provider;
import proofroom.core.evaluator.judge.server.Server;
import proofroom.core.evaluator.judge.server.ServerSettings;
import proofroom.core.media.AudioReader;
import proofroom.core.media.Format;
import proofroom.core.media.Wav;
import proofroom.core.media.gate.MediaFile;
import proofroom.core.model.Access;
import proofroom.core.model.Digests;
import proofroom.core.model.Message;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.settings.ValueType;

/** A speech-to-text server, as a {@code transcriber} section names it. It needs no key until it is given sound. */
public final class Transcriber {
    static final int SAMPLE_RATE = 16_000;
    /** Ten minutes make 19 MB, and OpenAI takes 25. */
    private static final int PIECE_SAMPLES = 600 * SAMPLE_RATE;
    /** A shorter end goes with the piece before it. Alone it is often part of a word, for which models invent others. */
    private static final int SHORTEST_END = 30 * SAMPLE_RATE;
    /** OpenAI refuses less than a tenth of a second, so silence makes up a shorter file to twice that. */
    private static final int SHORTEST_UPLOAD = SAMPLE_RATE / 5;

    private static final Pattern BREAK_IN_A_WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]\n\\S");

    private static final Setting<String> MODEL = Setting.of("model", ValueType.text(), Message.of("Transcriber model"))
            .required();
    private static final Setting<String> BASE_URL = ServerSettings.BASE_URL
            .whenAbsent(Message.text(Provider.OPENAI.baseUrl().orElseThrow()))
            .help(Message.EMPTY);
    private static final Setting<String> LANGUAGE = Setting.of(
                    "language", ValueType.text(), Message.of("Spoken language code"))
            .help(Message.of("Such as `en` or `ko`."));

    public static final Setting<Settings> SETTING = Setting.of(
                    "transcriber",
                    ValueType.section(List.of(
                            MODEL,
                            BASE_URL,
                            ServerSettings.API_KEY_ENV,
                            LANGUAGE,
                            ServerSettings.MAX_RETRIES,
                            ServerSettings.TIMEOUT_S)),
                    Message.of("Transcriber"))
            .help(Message.of("A speech-to-text server that turns sound into a transcript."));

    private final Server server;
    private final String model;
    private final @Nullable String language;
    private final String version;
    private final Map<String, Lock> inProgress = new ConcurrentHashMap<>();

    private Transcriber(Settings section) {
        boolean hosted = !section.has(BASE_URL);
        this.server = Server.read(section, hosted ? Provider.OPENAI : Provider.OPENAI_COMPATIBLE);
        this.model = section.get(MODEL);
        this.language = section.orNull(LANGUAGE);
        this.version = section.version();
    }

    /** From the section of {@link #SETTING}, whose values then count in the evaluator's version. */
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
    public String transcribe(MediaFile file, EvaluationContext.Memo memo) throws InterruptedException {
        // Transcripts that whisper.cpp made without `split_on_word` are kept under the plain name, and are not used.
        String kind = isWhisperCpp() ? "transcript in whole words" : "transcript";
        String key = Digests.ofValues(kind, version, file.record().sha256());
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
        float[] buffer = new float[(int) Math.min(PIECE_SAMPLES, samples)];
        StringJoiner words = new StringJoiner(" ");
        try (AudioReader audio = file.openAudio(SAMPLE_RATE, 1)) {
            float[] piece = read(audio, buffer);
            while (piece.length > 0) {
                float[] next = read(audio, buffer);
                boolean last = next.length < SHORTEST_END;
                words.add(transcribe(last ? ArrayUtils.addAll(piece, next) : piece));
                piece = last ? new float[0] : next;
            }
        }
        return words.toString();
    }

    private static float[] read(AudioReader audio, float[] buffer) {
        return Arrays.copyOf(buffer, audio.read(buffer));
    }

    /** By its own path, which its {@code --inference-path} can change. */
    boolean isWhisperCpp() {
        return server.baseUrl().endsWith("/inference");
    }

    /** Of mono samples at {@link #SAMPLE_RATE}. */
    String transcribe(float[] samples) throws InterruptedException {
        byte[] wav = Wav.of(
                samples.length < SHORTEST_UPLOAD ? Arrays.copyOf(samples, SHORTEST_UPLOAD) : samples, SAMPLE_RATE, 1);
        String text = upload(wav, isWhisperCpp());
        if (!isWhisperCpp()
                && server.provider() != Provider.OPENAI
                && BREAK_IN_A_WORD.matcher(text).find()) {
            // This may be whisper.cpp at OpenAI's path. Other servers can refuse its field, so it is not sent at first.
            try {
                text = upload(wav, true);
            } catch (NoAnswerException e) {
                if (!e.invalidRequest()) {
                    throw e;
                }
            }
        }
        return StringUtils.normalizeSpace(text);
    }

    /** @param splitOnWord whether to send the field without which whisper.cpp wraps its lines in mid-word */
    private String upload(byte[] wav, boolean splitOnWord) throws InterruptedException {
        Multipart form = new Multipart().field("model", model).field("response_format", "json");
        // whisper.cpp assumes English unless it is told to detect the language.
        if (language != null || isWhisperCpp()) {
            form.field("language", requireNonNullElse(language, "auto"));
        }
        if (splitOnWord) {
            form.field("split_on_word", "true");
        }
        byte[] body = form.endWithFile("audio.wav", Format.WAV.mediaType(), wav);
        JsonNode text = server.connect()
                .post(isWhisperCpp() ? "" : "/audio/transcriptions", form.contentType(), body)
                .path("text");
        if (!text.isTextual()) {
            throw new NoAnswerException(Message.of("The transcriber's reply holds no text."));
        }
        return text.asText();
    }
}
