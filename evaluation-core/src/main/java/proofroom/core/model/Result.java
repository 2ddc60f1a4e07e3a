package proofroom.core.model;

import java.util.Map;

/**
 * An item with its verdicts in one evaluation.
 *
 * @param position the item's place in its run, from 0
 * @param verdicts by criterion
 */
public record Result(int position, Item item, Map<String, Verdict> verdicts) {
    /** The verdict for a criterion; missing where the evaluation never got to it. */
    public Verdict verdict(String criterion) {
        return verdicts.getOrDefault(criterion, Verdict.NOT_REACHED);
    }
}
