package proofroom.app.demo;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import proofroom.core.media.Picture;

/** @param number chooses the colours, the scene and the shape */
record Poster(String title, int number) {
    static final int HEIGHT = 768;

    private static final int SCENE_HEIGHT = 470;
    /** Sky, sun, near land and paper. */
    private static final int[][] PALETTES = {
        {0xF6B26B, 0xD9480F, 0x2B2D42, 0xFFF8EC},
        {0x1D3557, 0xF1FAEE, 0x0B1A2E, 0xF1F5F9},
        {0xBDE0C5, 0xF9C74F, 0x1B4332, 0xF7FBF4},
        {0xF4ACB7, 0xFFF1E6, 0x5F264A, 0xFFF5F5},
        {0x90CAF9, 0xFFE082, 0x0D3B66, 0xF5FAFF},
        {0x3D2C5F, 0xFF8F5E, 0x1A1033, 0xFAF5FF},
        {0xE9D8A6, 0xAE2012, 0x005F73, 0xFDFAF0}
    };

    enum Scene {
        HILLS("hills under a low sun"),
        PEAKS("a mountain range"),
        CITY("a city skyline");

        private final String words;

        Scene(String words) {
            this.words = words;
        }

        String words() {
            return words;
        }
    }

    Scene scene() {
        return Scene.values()[number % Scene.values().length];
    }

    int width() {
        return number % 4 == 1 ? 640 : HEIGHT;
    }

    /** More steps draw more layers of land. */
    Picture draw(int steps) {
        int[] palette = PALETTES[number % PALETTES.length];
        BufferedImage image = new BufferedImage(width(), HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        Random random = new Random(number * 7919L);
        pen.setColor(new Color(palette[0]));
        pen.fillRect(0, 0, width(), SCENE_HEIGHT);
        pen.setColor(new Color(palette[1]));
        pen.fillOval(60 + random.nextInt(width() - 300), 50 + random.nextInt(70), 180, 180);
        int layers = steps / 10;
        for (int layer = 1; layer <= layers; layer++) {
            pen.setColor(blend(palette[0], palette[2], (double) layer / layers));
            pen.fill(land(
                    SCENE_HEIGHT - 60 - 170.0 * (layers - layer) / layers, new Random(number * 31L + layers - layer)));
        }
        pen.setColor(new Color(palette[3]));
        pen.fillRect(0, SCENE_HEIGHT, width(), HEIGHT - SCENE_HEIGHT);
        pen.setColor(new Color(palette[2]));
        String[] lines = title.split(" ", -1);
        for (int i = 0; i < lines.length; i++) {
            double middle = (SCENE_HEIGHT + HEIGHT) / 2.0 + 108 * (i - (lines.length - 1) / 2.0);
            pen.fill(Lettering.centred(lines[i], width() / 2.0, middle, 62));
        }
        pen.dispose();
        return Picture.of(image);
    }

    private Shape land(double level, Random random) {
        Path2D land = new Path2D.Double();
        land.moveTo(0, SCENE_HEIGHT);
        land.lineTo(0, level);
        int side = 1;
        for (double x = 0; x < width(); side = -side) {
            double span = (scene() == Scene.CITY ? 40 : 130) * (1 + random.nextDouble());
            double rise = 25 + 60 * random.nextDouble();
            switch (scene()) {
                case HILLS -> land.quadTo(x + span / 2, level - side * rise * 0.7, x + span, level);
                case PEAKS -> land.lineTo(x + span / 2, level - rise * 1.3);
                case CITY -> {
                    land.lineTo(x, level + 30 - rise * 1.3);
                    land.lineTo(x + span, level + 30 - rise * 1.3);
                }
            }
            x += span;
            land.lineTo(x, level);
        }
        land.lineTo(2 * width(), SCENE_HEIGHT);
        land.closePath();
        return land;
    }

    private static Color blend(int from, int to, double share) {
        IntUnaryOperator channel =
                shift -> (int) Math.round((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share);
        return new Color(channel.applyAsInt(16), channel.applyAsInt(8), channel.applyAsInt(0));
    }
}
