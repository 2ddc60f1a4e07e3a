package proofroom.viewer.load;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.image.Image;
import proofroom.core.media.VideoReader;
import proofroom.core.media.gate.MediaFile;
import proofroom.viewer.picture.Cacheable;
import proofroom.viewer.picture.Raster;

/** Small frames from the middles of equal parts of a video. */
public record Filmstrip(List<Image> frames) implements Cacheable {
    private static final int COUNT = 20;
    private static final int WIDEST = 160;
    private static final int HIGHEST = 66;

    static Filmstrip of(MediaFile file, double lengthS) {
        List<Image> frames = new ArrayList<>();
        try (VideoReader video = file.openVideo()) {
            video.fitWithin(WIDEST, HIGHEST);
            for (int i = 0; i < COUNT; i++) {
                video.seek((i + 0.5) * lengthS / COUNT);
                frames.add(Raster.image(video.picture()));
            }
        }
        return new Filmstrip(frames);
    }

    @Override
    public long bytes() {
        return 4L * COUNT * WIDEST * HIGHEST;
    }
}
