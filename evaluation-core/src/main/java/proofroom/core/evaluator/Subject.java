package proofroom.core.evaluator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import proofroom.core.media.BrokenMediaException;
import proofroom.core.media.MediaFile;
import proofroom.core.model.Item;
import proofroom.core.model.Json;
import proofroom.core.model.Mark;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Verdict;

/**
 * An item as its evaluators get it. They take turns on one thread, and share what each file has decoded.
 *
 * @param system the name of the system that made it, which no judge may be told
 * @param files one for each of the item's media records, in order
 */
public record Subject(String system, Item item, Expected expected, List<MediaFile> files) {
    private static final String FIRST_FRAME = " Only its first frame was checked.";

    public Subject(String system, Item item, List<MediaFile> files) {
        this(system, item, new Expected(item.testCase()), files);
    }

    /** Judges one file. */
    public interface FileCheck {
        Verdict check(NamedFile file) throws InterruptedException;
    }

    public List<NamedFile> files(Roles roles) {
        List<String> names = names(item.media());
        List<NamedFile> chosen = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            if (roles.include(item.media().get(i).role())) {
                chosen.add(new NamedFile(i, names.get(i), files.get(i)));
            }
        }
        return chosen;
    }

    /** Names such as "input image 1", counted within each role and kind. */
    public static List<String> names(List<MediaRecord> media) {
        List<String> stems = media.stream()
                .map(file -> Json.name(file.role()) + " " + (file.kind() == null ? "file" : Json.name(file.kind())))
                .toList();
        List<String> names = new ArrayList<>();
        for (int i = 0; i < stems.size(); i++) {
            names.add(stems.get(i) + " " + Collections.frequency(stems.subList(0, i + 1), stems.get(i)));
        }
        return names;
    }

    /**
     * Passes when every wanted file of the roles passes. Having none fails, and so does a file that is broken or not
     * media. Of several files, the first that does not pass gives the verdict, with the marks of all.
     *
     * @param noun what is wanted, such as "video". A check that wants an "image" reads one picture of each file, so its
     *     verdict on a video or an animation is made to say that it rests on the first frame.
     */
    public Verdict everyFile(Roles roles, String noun, Predicate<MediaFile> wanted, FileCheck check)
            throws InterruptedException {
        List<Verdict> verdicts = new ArrayList<>();
        List<String> reasons = new ArrayList<>();
        for (NamedFile file : files(roles)) {
            checked(file, noun, wanted, check).ifPresent(verdict -> {
                verdicts.add(verdict);
                reasons.add(file.name() + ": " + verdict.reason());
            });
        }
        if (verdicts.isEmpty()) {
            return Verdict.fail("There is no " + (roles == Roles.ALL ? "" : Json.name(roles) + " ") + noun + ".");
        }
        if (verdicts.size() == 1) {
            return verdicts.get(0);
        }
        Verdict deciding = verdicts.stream()
                .filter(Verdict::failed)
                .findFirst()
                .or(() -> verdicts.stream().filter(v -> !v.passed()).findFirst())
                .orElse(verdicts.get(0));
        List<Mark> marks = verdicts.stream().flatMap(v -> v.marks().stream()).toList();
        String reason = String.join("\n", reasons);
        return new Verdict(deciding.status(), deciding.cause(), deciding.score(), reason, deciding.evidence())
                .withMarks(marks);
    }

    private static Optional<Verdict> checked(NamedFile named, String noun, Predicate<MediaFile> wanted, FileCheck check)
            throws InterruptedException {
        MediaRecord record = named.file().record();
        if (record.kind() == null) {
            return Optional.of(Verdict.fail(
                    record.bytes() == 0 ? "The file is empty." : "The file is not media of a known format."));
        }
        try {
            if (!wanted.test(named.file())) {
                return Optional.empty();
            }
            Verdict verdict = check.check(named);
            boolean firstFrame = noun.equals("image") && named.file().facts().animated();
            return Optional.of(firstFrame ? ofFirstFrame(verdict) : verdict);
        } catch (BrokenMediaException e) {
            return Optional.of(Verdict.fail(String.valueOf(e.getMessage())));
        }
    }

    /** Whether a picture check's verdict says that it saw one frame of the item's video, as the first release's did not. */
    public boolean namesTheFrame(Roles roles, Verdict verdict) {
        return verdict.reason().contains(FIRST_FRAME)
                || item.media().stream()
                        .noneMatch(file -> roles.include(file.role()) && file.kind() == MediaRecord.Kind.VIDEO);
    }

    private static Verdict ofFirstFrame(Verdict verdict) {
        String reason = verdict.reason() + FIRST_FRAME;
        return new Verdict(verdict.status(), verdict.cause(), verdict.score(), reason, verdict.evidence());
    }
}
