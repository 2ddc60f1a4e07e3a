package proofroom.core.evaluator.file;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static proofroom.core.evaluator.Findings.number;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.Bounds;
import proofroom.core.evaluator.Check;
import proofroom.core.evaluator.Findings;
import proofroom.core.evaluator.NamedFile;
import proofroom.core.evaluator.Roles;
import proofroom.core.evaluator.Subject;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.media.Facts;
import proofroom.core.media.Format;
import proofroom.core.media.MediaFile;
import proofroom.core.model.Json;
import proofroom.core.model.MediaRecord.Kind;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.textfile.Names;

/**
 * {@code media_check}: the files are whole, and of the format, size and length that were asked for. The kind, and each
 * limit, skips the files that it does not fit, such as a picture's voice-over, and fails when it fits none.
 */
record MediaCheck(
        Roles roles,
        @Nullable Kind kind,
        List<Format> formats,
        Bounds width,
        Bounds height,
        Bounds bytes,
        Bounds duration,
        boolean decode)
        implements Check {
    static MediaCheck read(Settings settings) {
        return new MediaCheck(
                Roles.read(settings),
                settings.get("kind").choice(Kind.class).orNull(),
                formats(settings.get("formats")),
                Bounds.read(settings, "width", 0),
                Bounds.read(settings, "height", 0),
                Bounds.read(settings, "bytes", 0),
                Bounds.read(settings, "duration_s", 0),
                settings.get("decode").flag().orElse(false));
    }

    private static List<Format> formats(Setting setting) {
        List<String> known = Arrays.stream(Format.values()).map(Format::id).toList();
        return setting.texts().orElse(List.of()).stream()
                .map(word -> Format.named(word)
                        .orElseThrow(() -> setting.mistake("can't hold `" + word + "`. " + Names.suggest(word, known))))
                .toList();
    }

    @Override
    public Verdict evaluate(Subject subject) throws InterruptedException {
        List<MediaFile> all = subject.files(roles).stream().map(NamedFile::file).toList();
        List<MediaFile> ofKind = all.stream().filter(this::isOfKind).toList();
        // Where none is of the kind, all are checked, so that the reason says what they are instead.
        List<MediaFile> chosen = ofKind.isEmpty() ? all : ofKind;
        boolean anyPicture = chosen.stream().anyMatch(file -> file.record().kind() != Kind.AUDIO);
        boolean anyLength = chosen.stream().anyMatch(file -> file.record().kind() != Kind.IMAGE || mayMove(file));
        return subject.everyFile(roles, "file", chosen::contains, named -> check(named, anyPicture, anyLength));
    }

    private boolean isOfKind(MediaFile file) {
        Kind found = file.record().kind();
        return kind == null || kind == found || (kind == Kind.VIDEO && found == Kind.IMAGE && mayMove(file));
    }

    /** A broken image may have been an animation, so it is not skipped, and fails when its turn comes. */
    private static boolean mayMove(MediaFile image) {
        try {
            return image.facts().animated();
        } catch (BrokenMediaException e) {
            return true;
        }
    }

    private Verdict check(NamedFile named, boolean anyPicture, boolean anyLength) {
        MediaFile file = named.file();
        Facts facts = file.facts();
        var findings = new Findings(named);
        List<String> summary = new ArrayList<>(List.of(file.format().id()));
        checkKindAndFormat(file, findings);
        if (facts.hasPicture()) {
            width.check(facts.width(), "It is " + facts.width() + " pixels wide", findings);
            height.check(facts.height(), "It is " + facts.height() + " pixels high", findings);
            summary.add(facts.width() + "×" + facts.height());
        } else if (!anyPicture && (width.isSet() || height.isSet())) {
            findings.problem("It has no picture, so it has no width or height.");
        }
        if (decode && facts.hasPicture()) {
            file.picture();
        }
        if (!facts.animated() && !facts.hasAudio()) {
            if (!anyLength && duration.isSet()) {
                findings.problem("It is a still picture, so it has no duration.");
            }
        } else if (decode || duration.isSet() || !facts.hasPicture()) {
            // Sound is quick to decode, and only decoding shows that some of its formats are whole.
            double seconds = file.durationS();
            duration.check(seconds, "It lasts " + number(seconds) + " s", findings);
            summary.add(number(seconds) + " s");
        }
        summary.add(file.record().bytes() + " bytes");
        bytes.check((double) file.record().bytes(), "It has " + file.record().bytes() + " bytes", findings);
        return findings.verdict(String.join(", ", summary) + ".");
    }

    private void checkKindAndFormat(MediaFile file, Findings findings) {
        Kind found = requireNonNull(file.record().kind());
        if (kind != null && !isOfKind(file)) {
            findings.problem("It is " + noun(found) + ", not " + noun(kind) + ".");
        }
        if (!formats.isEmpty() && !formats.contains(file.format())) {
            String wanted = formats.stream().map(Format::id).collect(joining(" or "));
            findings.problem("By its contents it is " + file.format().id() + ", not " + wanted + ".");
        }
    }

    private static String noun(Kind kind) {
        return kind == Kind.IMAGE ? "an image" : Json.name(kind);
    }
}
