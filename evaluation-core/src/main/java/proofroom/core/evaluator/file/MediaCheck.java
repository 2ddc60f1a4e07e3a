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
import proofroom.core.media.Facts;
import proofroom.core.media.Format;
import proofroom.core.media.MediaFile;
import proofroom.core.model.Json;
import proofroom.core.model.MediaRecord.Kind;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.textfile.Names;

/** {@code media_check}: the file is whole, and of the kind, format, size and length that were asked for. */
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
        return subject.everyFile(roles, "file", file -> true, this::check);
    }

    private Verdict check(NamedFile named) {
        MediaFile file = named.file();
        Facts facts = file.facts();
        var findings = new Findings(named);
        List<String> summary = new ArrayList<>(List.of(file.format().id()));
        checkKindAndFormat(file, findings);
        if (facts.hasPicture()) {
            width.check(facts.width(), "It is " + facts.width() + " pixels wide", findings);
            height.check(facts.height(), "It is " + facts.height() + " pixels high", findings);
            summary.add(facts.width() + "×" + facts.height());
        } else if (width.isSet() || height.isSet()) {
            findings.problem("It has no picture, so it has no width or height.");
        }
        if (decode && facts.hasPicture()) {
            file.picture();
        }
        // Sound is quick to decode, and only decoding shows that some of its formats are whole.
        if (decode || duration.isSet() || !facts.hasPicture()) {
            double seconds = file.durationS();
            duration.check(
                    seconds, seconds > 0 ? "It lasts " + number(seconds) + " s" : "It is a still picture", findings);
            if (seconds > 0) {
                summary.add(number(seconds) + " s");
            }
        }
        summary.add(file.record().bytes() + " bytes");
        bytes.check((double) file.record().bytes(), "It has " + file.record().bytes() + " bytes", findings);
        return findings.verdict(String.join(", ", summary) + ".");
    }

    private void checkKindAndFormat(MediaFile file, Findings findings) {
        Kind found = requireNonNull(file.record().kind());
        if (kind != null
                && kind != found
                && !(kind == Kind.VIDEO && file.facts().animated())) {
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
