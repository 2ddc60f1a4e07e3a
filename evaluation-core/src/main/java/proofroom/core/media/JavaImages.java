package proofroom.core.media;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Converts from Java's own images, and encodes through ImageIO without temporary files. */
final class JavaImages {
    private JavaImages() {}

    static Picture toPicture(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        int[] argb = new int[width * height];
        Raster raster = image.getRaster();
        if (image.getType() == BufferedImage.TYPE_3BYTE_BGR && raster.getParent() == null) {
            byte[] bgr = ((DataBufferByte) raster.getDataBuffer()).getData();
            for (int i = 0; i < argb.length; i++) {
                argb[i] = 0xFF000000 | (bgr[3 * i + 2] & 255) << 16 | (bgr[3 * i + 1] & 255) << 8 | (bgr[3 * i] & 255);
            }
        } else if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY
                && raster.getNumBands() == 1) {
            // Java takes grey levels for linear light and would brighten them.
            double scale = 255.0 / ((1L << raster.getSampleModel().getSampleSize(0)) - 1);
            raster.getSamples(0, 0, width, height, 0, argb);
            Arrays.setAll(argb, i -> 0xFF000000 | (0x010101 * (int) Math.round(argb[i] * scale)));
        } else {
            image.getRGB(0, 0, width, height, argb, 0, width);
        }
        return new Picture(width, height, argb);
    }

    static byte[] png(Picture picture) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        return encode(picture, writer, writer.getDefaultWriteParam());
    }

    static byte[] jpeg(Picture opaque, float quality) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(quality);
        return encode(opaque, writer, settings);
    }

    private static byte[] encode(Picture picture, ImageWriter writer, ImageWriteParam settings) {
        int type = picture.hasTransparency() ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
        var image = new BufferedImage(picture.width(), picture.height(), type);
        image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), picture.argb());
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
