package proofroom.core.evaluator.image;

import java.util.List;
import java.util.OptionalDouble;
import proofroom.core.evaluator.Check;
import proofroom.core.evaluator.Expected;
import proofroom.core.evaluator.Findings;
import proofroom.core.evaluator.Roles;
import proofroom.core.evaluator.Subject;
import proofroom.core.media.MediaFile;
import proofroom.core.media.Picture;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Settings;

/** {@code image_dimensions}: the picture decodes to the size that the case asked for. */
record ImageDimensions(Roles roles) implements Check {
    static ImageDimensions read(Settings settings) {
        return new ImageDimensions(Roles.read(settings));
    }

    @Override
    public List<String> expectedKeys() {
        return List.of("width", "height");
    }

    @Override
    public void check(Expected expected) {
        expectedKeys().forEach(expected::number);
    }

    @Override
    public boolean stillHolds(Subject subject, Verdict cached) {
        return subject.namesTheFrame(roles, cached);
    }

    @Override
    public Verdict evaluate(Subject subject) throws InterruptedException {
        OptionalDouble width = subject.expected().number("width");
        OptionalDouble height = subject.expected().number("height");
        Verdict verdict =
                subject.everyFile(roles, "image", ImageChecks::hasPicture, named -> check(named.file(), width, height));
        return verdict.withScore(verdict.passed() ? 1 : 0);
    }

    private static Verdict check(MediaFile file, OptionalDouble width, OptionalDouble height) {
        Picture picture = file.picture();
        String found = picture.width() + "×" + picture.height();
        String stated = file.facts().width() + "×" + file.facts().height();
        if (!found.equals(stated)) {
            return Verdict.fail("Its header says " + stated + ", but it decodes to " + found + ".");
        }
        String wanted =
                Findings.number(width.orElse(picture.width())) + "×" + Findings.number(height.orElse(picture.height()));
        return found.equals(wanted)
                ? Verdict.pass("It is " + found + ", as expected.")
                : Verdict.fail("It is " + found + ", not the expected " + wanted + ".");
    }
}
