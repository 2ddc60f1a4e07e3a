package proofroom.core.media;

// BRIDGE
public final class Ffmpeg {
    private Ffmpeg() {}

    public static String version() {
        return proofroom.core.media.ffmpeg.Ffmpeg.version();
    }
}
