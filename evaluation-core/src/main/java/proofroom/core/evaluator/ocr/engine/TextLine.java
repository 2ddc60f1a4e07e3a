package proofroom.core.evaluator.ocr.engine;

import proofroom.core.model.Mark;

/**
 * A line of text that an engine read.
 *
 * @param confidence the engine's own, from 0 to 1
 */
public record TextLine(String text, double confidence, Mark.Box box) {
    private static final double MIN_CONFIDENCE = 0.5;
    private static final double MIN_SHORT_CONFIDENCE = 0.8;

    public TextLine {
        confidence = Math.round(confidence * 1000) / 1000.0;
    }

    /** How much it has read, and how surely: what decides between two readings of one place. */
    double weight() {
        return letters() * Math.pow(confidence, 4);
    }

    /** Engines readily take a shape for a sign or a letter or two, so such lines must be surer. */
    boolean credible() {
        return !text.isEmpty() && confidence >= (letters() > 2 ? MIN_CONFIDENCE : MIN_SHORT_CONFIDENCE);
    }

    private long letters() {
        return text.codePoints().filter(Character::isLetterOrDigit).count();
    }
}
