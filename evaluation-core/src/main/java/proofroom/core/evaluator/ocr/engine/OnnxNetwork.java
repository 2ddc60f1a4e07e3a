package proofroom.core.evaluator.ocr.engine;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import ai.onnxruntime.ValueInfo;
import java.nio.FloatBuffer;
import java.util.Map;
import java.util.Optional;
import proofroom.core.media.Picture;

/** A neural network that takes one picture, run by ONNX Runtime. */
public final class OnnxNetwork implements AutoCloseable {
    private static final OrtEnvironment RUNTIME =
            OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);

    private final OrtSession session;
    private final long[] outputShape;

    /** @throws IllegalArgumentException where the bytes are not a model that this runtime can load */
    public OnnxNetwork(byte[] onnx) {
        try (var options = new OrtSession.SessionOptions()) {
            RUNTIME.setTelemetry(false);
            // A run already gives each core an item.
            options.setIntraOpNumThreads(1);
            // Every line has its own width, so plans kept for each shape would only pile up.
            options.setMemoryPatternOptimization(false);
            options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
            session = RUNTIME.createSession(onnx, options);
            ValueInfo output =
                    session.getOutputInfo().values().iterator().next().getInfo();
            outputShape = output instanceof TensorInfo tensor ? tensor.getShape() : new long[0];
        } catch (OrtException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** A detector answers with a map of the picture. */
    public boolean detects() {
        return outputShape.length == 4;
    }

    /** How many symbols a recogniser tells apart; 0 for any other network. */
    public int symbols() {
        return outputShape.length == 3 ? (int) Math.max(0, outputShape[2]) : 0;
    }

    /** The character list that some exports carry inside, a line each. */
    public Optional<String> characters() {
        try {
            return session.getMetadata().getCustomMetadataValue("character");
        } catch (OrtException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    /** Turns a level from 0 to 1 into what the network was trained on. Channels are blue, green and red. */
    interface Levels {
        float of(int channel, float level);
    }

    /** The first output, flattened. The input is padded with zeros on the right, up to the width. */
    FloatBuffer run(Picture picture, int width, Levels levels) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        int height = picture.height();
        float[] planes = new float[3 * height * width];
        for (int channel = 0; channel < 3; channel++) {
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < picture.width(); x++) {
                    int level = picture.argb()[y * picture.width() + x] >> (8 * channel) & 255;
                    planes[(channel * height + y) * width + x] = levels.of(channel, level / 255f);
                }
            }
        }
        String name = session.getInputNames().iterator().next();
        try (var input = OnnxTensor.createTensor(RUNTIME, FloatBuffer.wrap(planes), new long[] {1, 3, height, width});
                var outputs = session.run(Map.of(name, input))) {
            return ((OnnxTensor) outputs.get(0)).getFloatBuffer();
        } catch (OrtException e) {
            throw new IllegalStateException("PP-OCR could not read the picture: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        try {
            session.close();
        } catch (OrtException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }
}
