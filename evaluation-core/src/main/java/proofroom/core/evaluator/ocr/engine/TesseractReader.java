package proofroom.core.evaluator.ocr.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import proofroom.core.media.Picture;
import proofroom.core.model.Mark;

/**
 * Tesseract, which was made for dark print on white paper. A poster is read in several renderings, and where their
 * lines overlap, the one that Tesseract is surest of is kept.
 */
public final class TesseractReader implements TextReader {
    private static final int LONGEST_SIDE = 2048;

    private final Map<String, byte[]> languages;
    private final Queue<Tesseract> idle = new ConcurrentLinkedQueue<>();

    /**
     * @param languages each one's {@code .traineddata}, the main one first
     * @throws IllegalArgumentException where Tesseract can't use the data
     */
    public TesseractReader(Map<String, byte[]> languages) {
        this.languages = languages;
        idle.add(new Tesseract(languages));
    }

    @Override
    public List<TextLine> read(Picture picture) throws InterruptedException {
        Tesseract tesseract = Objects.requireNonNullElseGet(idle.poll(), () -> new Tesseract(languages));
        try {
            Picture fitted = picture.scaledToFit(LONGEST_SIDE, LONGEST_SIDE);
            double scale = (double) picture.width() / fitted.width();
            List<TextLine> lines = new ArrayList<>();
            for (byte[] grey : Renderings.of(fitted)) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                lines.addAll(tesseract.read(grey, fitted.width(), scale));
            }
            return ReadingOrder.sorted(surest(lines), TextLine::box);
        } finally {
            idle.add(tesseract);
        }
    }

    private static List<TextLine> surest(List<TextLine> lines) {
        List<TextLine> kept = new ArrayList<>();
        lines.sort(Comparator.comparingDouble(TextLine::weight).reversed());
        for (TextLine line : lines) {
            if (line.credible() && kept.stream().noneMatch(other -> overlap(line.box(), other.box()))) {
                kept.add(line);
            }
        }
        return kept;
    }

    /** Whether they share more than half of the smaller. */
    private static boolean overlap(Mark.Box a, Mark.Box b) {
        double width = Math.min(a.x() + a.width(), b.x() + b.width()) - Math.max(a.x(), b.x());
        double height = Math.min(a.y() + a.height(), b.y() + b.height()) - Math.max(a.y(), b.y());
        return width > 0 && 2 * width * height > Math.min(a.width() * a.height(), b.width() * b.height());
    }

    @Override
    public void close() {
        idle.forEach(Tesseract::close);
    }
}
