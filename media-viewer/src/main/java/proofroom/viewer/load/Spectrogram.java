package proofroom.viewer.load;

import java.util.Arrays;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import org.hipparchus.transform.DftNormalization;
import org.hipparchus.transform.FastFourierTransformer;
import org.hipparchus.transform.TransformType;
import proofroom.core.media.AudioReader;
import proofroom.core.media.Picture;
import proofroom.core.media.gate.MediaFile;
import proofroom.viewer.picture.Cacheable;
import proofroom.viewer.picture.HeatMapColours;
import proofroom.viewer.picture.Raster;

/** A sound's frequencies over time: 0 Hz at the bottom, and brighter where stronger. */
public record Spectrogram(Image image, double topHz) implements Cacheable {
    private static final int COLUMNS = 1200;
    private static final int WINDOW = 1024;
    private static final int ROWS = WINDOW / 4;
    private static final double RANGE_DB = 90;
    private static final double TOP_DB = -10;
    private static final double[] HANN = IntStream.range(0, WINDOW)
            .mapToDouble(i -> 0.5 - 0.5 * Math.cos(2 * Math.PI * i / WINDOW))
            .toArray();

    /** @param rate the sample rate to read the sound at, of which half is the top */
    static Spectrogram of(MediaFile file, double lengthS, int rate) {
        var painter = new Painter(lengthS * rate / COLUMNS);
        try (AudioReader sound = file.openAudio(rate, 1)) {
            sound.forEach(painter::hear);
        }
        while (painter.column < COLUMNS) {
            painter.hear(new float[WINDOW], WINDOW);
        }
        return new Spectrogram(Raster.image(new Picture(COLUMNS, ROWS, painter.argb)), rate / 2.0);
    }

    @Override
    public long bytes() {
        return 4L * COLUMNS * ROWS;
    }

    /** Paints each column as the window of samples round its time passes by. */
    private static final class Painter {
        private final int[] argb = new int[COLUMNS * ROWS];
        private final float[] latest = new float[WINDOW];
        private final double samplesPerColumn;
        private long heard;
        private int column;

        Painter(double samplesPerColumn) {
            this.samplesPerColumn = samplesPerColumn;
        }

        void hear(float[] samples, int count) {
            for (int i = 0; i < count; i++) {
                latest[(int) (heard++ % WINDOW)] = samples[i];
                while (column < COLUMNS && heard >= (column + 0.5) * samplesPerColumn + WINDOW / 2.0) {
                    paintColumn();
                    column++;
                }
            }
        }

        private void paintColumn() {
            double[] real = new double[WINDOW];
            double[] imaginary = new double[WINDOW];
            Arrays.setAll(real, i -> latest[(int) ((heard + i) % WINDOW)] * HANN[i]);
            FastFourierTransformer.transformInPlace(
                    new double[][] {real, imaginary}, DftNormalization.STANDARD, TransformType.FORWARD);
            for (int row = 0; row < ROWS; row++) {
                double power = 0;
                for (int bin = 2 * row; bin < 2 * row + 2; bin++) {
                    power += real[bin] * real[bin] + imaginary[bin] * imaginary[bin];
                }
                // Under this window a full-scale tone has a magnitude of a quarter of the window's length.
                double decibels = 10 * Math.log10(power / (WINDOW * WINDOW / 16.0));
                argb[(ROWS - 1 - row) * COLUMNS + column] = HeatMapColours.argb(1 + (decibels - TOP_DB) / RANGE_DB);
            }
        }
    }
}
