package proofroom.viewer.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import proofroom.core.media.Picture;

class RasterTest {
    private static final int RED = 0xFFFF0000;
    private static final int CLEAR = 0;

    private static Raster redBesideClear(int width, int height) {
        int[] argb = IntStream.range(0, width * height)
                .map(at -> at % width < width / 2 ? RED : CLEAR)
                .toArray();
        return Raster.of(new Picture(width, height, argb));
    }

    @Test
    void shrinkingKeepsTheShapeTheColoursAndTheTransparency() {
        Picture small = redBesideClear(1200, 600).within(100).orElseThrow();

        assertThat(small.width()).isEqualTo(100);
        assertThat(small.height()).isEqualTo(50);
        assertThat(small.argb()[25 * 100 + 10]).isEqualTo(RED);
        assertThat(small.argb()[25 * 100 + 90] >>> 24).isZero();
    }

    @Test
    void aSizeThatOnlySeveralTilesCoverIsLeftToTheDecoder() {
        assertThat(redBesideClear(5000, 8).within(4500)).isEmpty();
    }
}
