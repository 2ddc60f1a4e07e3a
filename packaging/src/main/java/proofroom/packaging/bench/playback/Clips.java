package proofroom.packaging.bench.playback;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.ffmpeg;
import org.bytedeco.javacpp.Loader;

/** Makes the benchmark's videos with the FFmpeg program that comes with the libraries. */
public final class Clips {
    public static final int FPS = 30;
    static final int BITS = 12;

    // A beep starts at each whole second.
    private static final String BEEPS = "aevalsrc='0.5*sin(2*PI*1000*t)*lt(mod(t,1),0.1)':s=48000";

    private Clips() {}

    /** 1080p, with each frame's number in binary, as black and white blocks across its middle. */
    public static Path numbered(Path folder, int seconds) throws IOException, InterruptedException {
        Path file = folder.resolve("numbered.mp4");
        String picture =
                "testsrc2=s=1920x1080:r=%d[back];color=s=%dx2:r=%d,format=gray,geq=lum='255*mod(floor(N/pow(2,X)),2)',scale=1920:120:flags=neighbor[bits];[back][bits]overlay=0:480"
                        .formatted(FPS, BITS, FPS);
        encode(picture, seconds, "-b:v 8M -g 60", file);
        return file;
    }

    /** Different clips of one second at 720p. */
    public static List<Path> many(Path folder, int count) throws IOException, InterruptedException {
        Path clips = Files.createDirectories(folder.resolve("clips"));
        encode(
                "testsrc2=s=1280x720:r=8",
                count,
                "-b:v 1M -g 8 -f segment -segment_time 1 -reset_timestamps 1",
                clips.resolve("%03d.mp4"));
        try (Stream<Path> files = Files.list(clips)) {
            return files.sorted().limit(count).toList();
        }
    }

    private static void encode(String picture, int seconds, String options, Path output)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Loader.load(ffmpeg.class), "-v", "error", "-y"));
        command.addAll(
                List.of("-filter_complex", picture + ",format=yuv420p;" + BEEPS, "-t", Integer.toString(seconds)));
        command.addAll(List.of(("-c:a aac -c:v libopenh264 " + options).split(" ")));
        command.add(output.toString());
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException("FFmpeg could not write " + output);
        }
    }
}
