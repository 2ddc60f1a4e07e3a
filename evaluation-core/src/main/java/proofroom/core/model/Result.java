package proofroom.core.model;

import java.util.Map;

/**
 * An item with its verdicts in one evaluation.
 *
 * @param position the item's place in its run, from 0
 * @param verdicts by criterion
 * @param answers what people and models say, for the criteria that have labels; never stored with the result
 */
public record Result(int position, Item item, Map<String, Verdict> verdicts, Map<String, Answers> answers) {
    public Result(int position, Item item, Map<String, Verdict> verdicts) {
        this(position, item, verdicts, Map.of());
    }

    /** The verdict for a criterion; missing where the evaluation never got to it. */
    public Verdict verdict(String criterion) {
        return verdicts.getOrDefault(criterion, Verdict.NOT_REACHED);
    }

    public Answers answers(String criterion) {
        return answers.getOrDefault(criterion, Answers.NONE);
    }
}
