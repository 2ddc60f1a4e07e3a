package proofroom.core.evaluator.ocr.engine;

import java.nio.FloatBuffer;
import java.util.DoubleSummaryStatistics;
import proofroom.core.media.Picture;

/** Reads one line by taking the likeliest symbol at each step along it, so no word list can mend its spelling. */
record Recogniser(Network network, Alphabet alphabet) {
    private static final int HEIGHT = 48;
    private static final int TRAINED_WIDTH = 320;
    private static final int MAX_WIDTH = 3200;

    Line read(Picture picture, Region region) throws InterruptedException {
        int width = (int) Math.min(MAX_WIDTH, Math.ceil(HEIGHT * region.width() / region.height()));
        FloatBuffer scores = network.run(
                region.cutFrom(picture, width, HEIGHT),
                Math.max(width, TRAINED_WIDTH),
                (channel, level) -> 2 * level - 1);
        var text = new StringBuilder();
        var confidence = new DoubleSummaryStatistics();
        float[] step = new float[alphabet.symbols()];
        int previous = Alphabet.BLANK;
        while (scores.hasRemaining()) {
            scores.get(step);
            int symbol = likeliest(step);
            // A letter lasts several steps. A doubled one has a blank in the middle.
            if (symbol != Alphabet.BLANK && symbol != previous) {
                text.append(alphabet.text(symbol));
                confidence.accept(step[symbol]);
            }
            previous = symbol;
        }
        return new Line(text.toString().strip(), confidence.getAverage(), region.bounds(picture));
    }

    private static int likeliest(float[] scores) {
        int best = 0;
        for (int i = 1; i < scores.length; i++) {
            if (scores[i] > scores[best]) {
                best = i;
            }
        }
        return best;
    }
}
