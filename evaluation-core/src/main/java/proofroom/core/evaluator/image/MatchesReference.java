package proofroom.core.evaluator.image;

import static java.util.Objects.requireNonNull;
import static proofroom.core.evaluator.Findings.number;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.EvaluationContext;
import proofroom.core.evaluator.Evaluator;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.evaluator.Expected;
import proofroom.core.evaluator.Findings;
import proofroom.core.evaluator.Roles;
import proofroom.core.evaluator.Session;
import proofroom.core.evaluator.Subject;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.settings.ValueType;

/** {@code image_matches_reference}: the picture looks like one file for all cases, or like each case's own. */
public record MatchesReference(
        Roles roles,
        @Nullable Path file,
        @Nullable String field,
        int maxDistance,
        @Nullable Double maxColorDistance,
        @Nullable Double minSsim)
        implements Evaluator {
    private static final Setting<Path> REFERENCE_FILE = Setting.of(
                    "reference_file", ValueType.path(), Message.of("Reference file"))
            .help(Message.of("One reference for all cases. If it is absent, the run does not start."));
    private static final Setting<String> REFERENCE_FIELD = Setting.of(
                    "reference_field", ValueType.text(), Message.of("Key in the case's expected"))
            .help(
                    Message.of(
                            "In place of one file: the key that holds each case's path. If that file is absent or broken, the verdict is missing."));
    private static final Setting<Integer> MAX_DISTANCE = Setting.of(
                    "max_distance", ValueType.integer(0, 64), Message.of("Greatest distance"))
            .orElse(8)
            .help(Message.of("Bits that may differ in the perceptual hash, which sees layout but not colour."));
    private static final Setting<Double> MAX_COLOR_DISTANCE = Setting.of(
                    "max_color_distance", ValueType.numberFrom(0), Message.of("Greatest colour distance"))
            .help(Message.of("The mean CIE76 ΔE over a 16×16 grid. About 2 is just noticeable."));
    private static final Setting<Double> MIN_SSIM = Setting.of(
                    "min_ssim", ValueType.number(-1, 1), Message.of("Least SSIM"))
            .help(Message.of("Structural similarity of brightness. 1 is identical."));

    public static final EvaluatorType TYPE = new EvaluatorType(
            "image_matches_reference",
            1,
            Message.of("Likeness to a reference image"),
            Message.of("Compares each image with one file, or with the file that each case names."),
            List.of(REFERENCE_FILE, REFERENCE_FIELD, MAX_DISTANCE, MAX_COLOR_DISTANCE, MIN_SSIM, Roles.SETTING),
            MatchesReference::read);

    private static MatchesReference read(Settings settings) {
        settings.requireOneOf(REFERENCE_FILE, REFERENCE_FIELD);
        // Reading the path as it is written puts it in the version, so that naming another file makes a new one.
        settings.entry(REFERENCE_FILE).text().orNull();
        return new MatchesReference(
                settings.get(Roles.SETTING),
                settings.orNull(REFERENCE_FILE),
                settings.orNull(REFERENCE_FIELD),
                settings.get(MAX_DISTANCE),
                settings.orNull(MAX_COLOR_DISTANCE),
                settings.orNull(MIN_SSIM));
    }

    @Override
    public List<String> expectedKeys() {
        return field == null ? List.of() : List.of(field);
    }

    @Override
    public void check(Expected expected) {
        pathFor(expected);
    }

    @Override
    public List<String> filesNamedBy(Expected expected) {
        return Stream.ofNullable(field)
                .flatMap(key -> expected.text(key).stream())
                .map(path -> path.strip().replace('\\', '/'))
                .toList();
    }

    @Override
    public Session open(EvaluationContext context) {
        var references = new References(context.media(), maxColorDistance != null, minSsim != null);
        if (file != null && references.record(file).isEmpty()) {
            throw new SetupException(Message.of(
                    "The reference %s can't be found or read. Put it there, or correct `reference_file`.",
                    context.media().pathOf(file)));
        }
        return new Session() {
            @Override
            public List<String> alsoDependsOn(Subject subject) {
                // The path too, since a cached verdict tells the viewer where its reference is.
                return references
                        .record(pathFor(subject.expected()))
                        .map(found -> List.of(found.sha256(), found.path()))
                        .orElse(List.of());
            }

            @Override
            public boolean stillHolds(Subject subject, Verdict cached) {
                return subject.namesTheFrame(roles, cached);
            }

            @Override
            public Verdict evaluate(Subject subject) throws InterruptedException {
                return compare(subject, references);
            }
        };
    }

    private Path pathFor(Expected expected) {
        if (field == null) {
            return requireNonNull(file);
        }
        try {
            return Path.of(expected.text(field).orElse("").strip().replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw expected.mistake(field, Message.of("is not a path. Give the reference's file."));
        }
    }

    private Verdict compare(Subject subject, References references) throws InterruptedException {
        Path path = pathFor(subject.expected());
        MediaRecord record = references.record(path).orElse(null);
        if (record == null) {
            return Verdict.missing(
                    Verdict.Cause.FILE_ABSENT, Message.of("The reference %s can't be found or read.", path));
        }
        PictureFeatures reference;
        try {
            reference = references.features(record);
        } catch (BrokenMediaException e) {
            // The item is not to blame, so it must not fail.
            return Verdict.missing(
                    Verdict.Cause.EVALUATOR_ERROR, Message.of("The reference %s can't be used. %s", record.path(), e));
        }
        return subject.everyFile(
                        roles,
                        MediaRecord.Kind.IMAGE,
                        output -> output.record().kind() != MediaRecord.Kind.AUDIO,
                        named -> compare(references.featuresOf(named.file()), reference, new Findings(named)))
                .withReference(record);
    }

    private Verdict compare(PictureFeatures features, PictureFeatures reference, Findings findings) {
        int distance = features.hash().distanceTo(reference.hash());
        Message summary = Message.of("Its hash differs from the reference's in %d of 64 bits", distance);
        if (distance > maxDistance) {
            findings.beyondLimit(summary, MAX_DISTANCE, maxDistance);
        }
        if (maxColorDistance != null) {
            double colour = features.colourDistanceTo(reference);
            findings.note("color_distance", colour);
            summary = Message.of("%s, its colours by %s", summary, number(colour));
            if (colour > maxColorDistance) {
                findings.beyondLimit(
                        Message.of("Its colours differ from the reference's by %s", number(colour)),
                        MAX_COLOR_DISTANCE,
                        maxColorDistance);
            }
        }
        if (minSsim != null) {
            double ssim = features.similarityTo(reference);
            findings.note("ssim", ssim);
            summary = Message.of("%s, and its SSIM is %s", summary, number(ssim));
            if (ssim < minSsim) {
                findings.beyondLimit(
                        Message.of("Its detail differs from the reference's: SSIM is %s", number(ssim)),
                        MIN_SSIM,
                        minSsim);
            }
        }
        return findings.verdict(Message.of("%s.", summary)).withScore(distance);
    }
}
