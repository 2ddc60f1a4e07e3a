package proofroom.core.media;

/** A file's sound, as interleaved samples from -1 to 1. For one thread at a time. */
public interface AudioReader extends AutoCloseable {
    int sampleRate();

    int channels();

    /**
     * Fills the array, unless the sound ends first.
     *
     * @return how many frames were read, each a sample for every channel; 0 at the end
     */
    int read(float[] samples);

    /** The time in the file of the next sample, on the same clock as its video's frames, whatever the tempo. */
    double positionS();

    /** Goes to exactly this time. Past the end, there is nothing to read. */
    void seek(double seconds);

    /** Goes on from here faster or slower, from 0.25 to 4 times, with the pitch kept. */
    void setTempo(double tempo);

    /** Takes one stretch of sound after another. The array is reused. */
    interface Listener {
        void hear(float[] samples, int frames);
    }

    /** Reads from here to the end. */
    default void forEach(Listener listener) {
        float[] samples = new float[4096 * channels()];
        for (int frames = read(samples); frames > 0; frames = read(samples)) {
            listener.hear(samples, frames);
        }
    }

    @Override
    void close();
}
