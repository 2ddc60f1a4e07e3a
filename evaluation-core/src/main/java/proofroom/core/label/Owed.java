package proofroom.core.label;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import proofroom.core.model.Answers;
import proofroom.core.model.Criterion;
import proofroom.core.model.Item;
import proofroom.core.model.Label;
import proofroom.core.model.Result;
import proofroom.core.model.Verdict;
import proofroom.core.project.AcceptRules;
import proofroom.core.run.Scorecard;
import proofroom.core.store.Store;
import proofroom.core.textfile.Names;

/** The answers that runs are waiting for: reviews, and the items that a criterion holds back from acceptance. */
public final class Owed {
    private final Criterion criterion;
    private final AcceptRules accept;
    private final List<Scorecard> scorecards;
    private final int count;

    public Owed(Criterion criterion, AcceptRules accept, List<Scorecard> scorecards) {
        this.criterion = criterion;
        this.accept = accept;
        this.scorecards = scorecards;
        this.count = items(this::isOwed).size();
    }

    public Criterion criterion() {
        return criterion;
    }

    /** How many different items are waiting. */
    public int count() {
        return count;
    }

    /**
     * The waiting items with those that the author has done, in an order that is shuffled but the same each time.
     * Being held tells of an evaluator's verdict, so only the answers to a review are blind.
     */
    public Sitting sitting(Store store, String author) {
        String name = Names.tidy(author);
        Predicate<Label> counts = label -> isReview() || !label.blind();
        List<Item> items = new ArrayList<>(items((result, scorecard) -> isOwed(result, scorecard)
                || result.answers(criterion.name()).labels().stream()
                        .filter(counts)
                        .anyMatch(label -> label.isBy(name))));
        items.sort(Comparator.comparing(Item::digest));
        return new Sitting(store, criterion, author, items, new Sitting.Manner(isReview(), needsReason(), counts));
    }

    private Collection<Item> items(BiPredicate<Result, Scorecard> wanted) {
        Map<List<String>, Item> items = new LinkedHashMap<>();
        for (Scorecard scorecard : scorecards) {
            for (Result result : scorecard.results()) {
                if (wanted.test(result, scorecard)) {
                    items.putIfAbsent(List.of(result.item().id(), result.item().digest()), result.item());
                }
            }
        }
        return items.values();
    }

    private boolean isOwed(Result result, Scorecard scorecard) {
        String name = criterion.name();
        Answers people = result.answers(name).ofPeople();
        if (!Sampler.canBeLabelled(result, name)
                || (needsReason() ? people.hasReason() : people.majority().decides())) {
            return false;
        }
        if (isReview()) {
            return true;
        }
        Verdict verdict = result.verdict(name);
        boolean holds = people.majority() == Answers.Majority.TIE
                || (accept.reviewIfFailed().contains(name) && !verdict.passed())
                || (accept.require().contains(name)
                        && (verdict.cause() != null || scorecard.advisory().contains(name)));
        return holds && result.verdict(AcceptRules.CRITERION).status() == Verdict.Status.MISSING;
    }

    private boolean isReview() {
        return criterion.decider() == Criterion.Decider.PEOPLE;
    }

    private boolean needsReason() {
        return criterion.question().requireReason()
                || (!isReview() && accept.reviewIfFailed().contains(criterion.name()));
    }
}
