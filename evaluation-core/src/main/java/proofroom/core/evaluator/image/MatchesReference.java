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
import proofroom.core.evaluator.Expected;
import proofroom.core.evaluator.Findings;
import proofroom.core.evaluator.Roles;
import proofroom.core.evaluator.Session;
import proofroom.core.evaluator.Subject;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.SetupException;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Settings;

/** {@code image_matches_reference}: the picture looks like one file for all cases, or like each case's own. */
record MatchesReference(
        Roles roles,
        @Nullable Path file,
        @Nullable String field,
        int maxDistance,
        @Nullable Double maxColorDistance,
        @Nullable Double minSsim)
        implements Evaluator {
    static MatchesReference read(Settings settings) {
        Path file = settings.get("reference_file").path().orNull();
        String field = settings.get("reference_field").text().orNull();
        var evaluator = new MatchesReference(
                Roles.read(settings),
                file,
                field,
                settings.get("max_distance").integer(0, 64).orElse(8),
                settings.get("max_color_distance")
                        .number(0, Double.POSITIVE_INFINITY)
                        .orNull(),
                settings.get("min_ssim").number(-1, 1).orNull());
        if (file == null && field == null) {
            throw settings.missing("reference_file", "reference_field");
        }
        if (file != null && field != null) {
            throw settings.get("reference_field").mistake("can't be given with `reference_file`. Keep one of them.");
        }
        // Taking it as written makes naming another file a new version.
        settings.get("reference_file").text().orNull();
        return evaluator;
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
            throw new SetupException("The reference " + context.media().pathOf(file)
                    + " can't be found or read. Put it there, or correct `reference_file`.");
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
            throw expected.mistake(field, "is not a path. Give the reference's file.");
        }
    }

    private Verdict compare(Subject subject, References references) throws InterruptedException {
        Path path = pathFor(subject.expected());
        MediaRecord record = references.record(path).orElse(null);
        if (record == null) {
            return Verdict.missing(Verdict.Cause.FILE_ABSENT, "The reference " + path + " can't be found or read.");
        }
        PictureFeatures reference;
        try {
            reference = references.features(record);
        } catch (BrokenMediaException e) {
            // The item is not to blame, so it must not fail.
            return Verdict.missing(
                    Verdict.Cause.EVALUATOR_ERROR,
                    "The reference " + record.path() + " can't be used. " + e.getMessage());
        }
        return subject.everyFile(
                        roles,
                        "image",
                        ImageChecks::hasPicture,
                        named -> compare(references.featuresOf(named.file()), reference, new Findings(named)))
                .withReference(record);
    }

    private Verdict compare(PictureFeatures features, PictureFeatures reference, Findings findings) {
        int distance = features.hash().distanceTo(reference.hash());
        String summary = "Its hash differs from the reference's in " + distance + " of 64 bits";
        if (distance > maxDistance) {
            findings.problem(summary + "; `max_distance` is " + maxDistance + ".");
        }
        if (maxColorDistance != null) {
            double colour = features.colourDistanceTo(reference);
            findings.note("color_distance", colour);
            summary += ", its colours by " + number(colour);
            if (colour > maxColorDistance) {
                findings.problem("Its colours differ from the reference's by " + number(colour)
                        + "; `max_color_distance` is " + number(maxColorDistance) + ".");
            }
        }
        if (minSsim != null) {
            double ssim = features.similarityTo(reference);
            findings.note("ssim", ssim);
            summary += ", and its SSIM is " + number(ssim);
            if (ssim < minSsim) {
                findings.problem("Its detail differs from the reference's: SSIM is " + number(ssim) + "; `min_ssim` is "
                        + number(minSsim) + ".");
            }
        }
        return findings.verdict(summary + ".").withScore(distance);
    }
}
