package proofroom.app.demo;

import java.util.Arrays;
import java.util.Random;
import proofroom.core.media.Picture;

/** A flat landscape in motion. It is drawn pixel by pixel, so it needs no display or graphics library. */
final class Scene {
    private static final int WIDTH = 512;
    private static final int HEIGHT = 288;
    private static final int WHITE = 0xFFFAF0;
    private static final int[] BRIGHTS = {0xE4572E, 0xF3A712, 0x29A9A0, 0xD6568F, 0x5B6EE1};

    enum Motif {
        SAILBOAT("A sailboat on a rolling sea"),
        BALLOONS("Balloons rising over the hills"),
        SNOW("Snow falling on the hills"),
        WINDMILL("A windmill turning on a hill");

        private final String prompt;

        Motif(String prompt) {
            this.prompt = prompt;
        }

        String prompt() {
            return prompt;
        }
    }

    enum Light {
        DAWN(0x7C8FD1, 0xFFD3A5, 0xFFF1C1, 0x3D4F7C, 135),
        NOON(0x3B93DB, 0xD2EEFA, 0xFFF6C8, 0x1D6B72, 55),
        DUSK(0x251C4F, 0xF0795E, 0xFFCF7D, 0x241B42, 150);

        private final int zenith;
        private final int horizon;
        private final int sun;
        private final int land;
        private final int sunY;

        Light(int zenith, int horizon, int sun, int land, int sunY) {
            this.zenith = zenith;
            this.horizon = horizon;
            this.sun = sun;
            this.land = land;
            this.sunY = sunY;
        }
    }

    private final Motif motif;
    private final Light light;
    private final long seed;
    private final int[] sky;
    private int[] pixels = new int[WIDTH * HEIGHT];

    Scene(Motif motif, Light light, long seed) {
        this.motif = motif;
        this.light = light;
        this.seed = seed;
        double sunX = new Random(seed).nextDouble(300, 440);
        Arrays.setAll(pixels, i -> {
            int y = i / WIDTH;
            double glow = Math.exp(-Math.hypot(i % WIDTH - sunX, y - light.sunY) / 60);
            return mix(mix(light.zenith, light.horizon, y / 190.0), light.sun, 0.7 * glow);
        });
        stroke(sunX, light.sunY, sunX, light.sunY, 22, light.sun);
        this.sky = pixels;
    }

    static Picture black() {
        int[] black = new int[WIDTH * HEIGHT];
        Arrays.fill(black, 0xFF000000);
        return new Picture(WIDTH, HEIGHT, black);
    }

    Picture at(double time) {
        pixels = sky.clone();
        var places = new Random(seed);
        ridge(0, places.nextDouble(6), time);
        ridge(1, places.nextDouble(6), time);
        switch (motif) {
            case SAILBOAT -> sailboat(130 + 24 * time, 228 + 3 * Math.sin(3 * time));
            case BALLOONS -> balloons(places, time);
            case SNOW -> snow(places, time);
            case WINDMILL -> windmill(places.nextDouble(110, 220), time);
        }
        ridge(2, places.nextDouble(6), time);
        return new Picture(WIDTH, HEIGHT, pixels);
    }

    /** Hills or waves. Nearer ones are darker and move faster. */
    private void ridge(int nearness, double phase, double time) {
        boolean sea = motif == Motif.SAILBOAT;
        double pace = (nearness + 1) * (sea ? 14 : 3);
        int colour = mix(light.horizon, light.land, 0.45 + 0.275 * nearness);
        double[] tops = new double[WIDTH];
        Arrays.setAll(tops, x -> {
            double along = (x + pace * time) / (sea ? 16 : 70) + phase;
            return 182 + 28 * nearness + (sea ? 3 : 13) * (Math.sin(along) + 0.4 * Math.sin(2.3 * along));
        });
        for (int x = 0; x < WIDTH; x++) {
            // The next ridge hides what is lower.
            for (int y = (int) tops[x]; y < Math.min(HEIGHT, tops[x] + 72); y++) {
                paint(x, y, colour, y - tops[x]);
            }
        }
    }

    private void sailboat(double x, double y) {
        for (int rib = 0; rib <= 40; rib++) {
            stroke(x + 3, y - 84, x + 3 + rib, y - 16, 1, WHITE);
            stroke(x - 3, y - 70, x - 3 - 0.7 * rib, y - 16, 1, BRIGHTS[1]);
        }
        stroke(x - 34, y - 2, x + 40, y - 2, 8, BRIGHTS[0]);
    }

    private void balloons(Random places, double time) {
        for (int i = 0; i < 9; i++) {
            double radius = 9 + i;
            double x = places.nextDouble(40, WIDTH - 40) + 6 * Math.sin(1.5 * time + i);
            double y = places.nextDouble(90, 250) - 1.6 * radius * time;
            stroke(x, y, x - 3 * Math.cos(1.5 * time + i), y + 3 * radius, 0.4, WHITE);
            stroke(x, y - 2, x, y + 2, radius, BRIGHTS[i % BRIGHTS.length]);
            stroke(x - 0.45 * radius, y - 0.3 * radius, x - 0.3 * radius, y - 0.55 * radius, radius / 8, WHITE);
        }
    }

    private void snow(Random places, double time) {
        for (int i = 0; i < 110; i++) {
            double radius = places.nextDouble(0.8, 3);
            double x = places.nextDouble(WIDTH) + 8 * Math.sin(1.2 * time + i);
            double y = (places.nextDouble(HEIGHT) + 16 * radius * time) % HEIGHT;
            stroke(x, y, x, y, radius, WHITE);
        }
    }

    private void windmill(double x, double time) {
        for (int side = -2; side <= 2; side++) {
            stroke(x + side, 120, x + 6 * side, 262, 6, light.land);
        }
        for (int sail = 0; sail < 4; sail++) {
            double across = Math.cos(1.3 * time + sail * Math.PI / 2);
            double down = Math.sin(1.3 * time + sail * Math.PI / 2);
            stroke(x, 120, x + 30 * across, 120 + 30 * down, 1.5, WHITE);
            stroke(x + 26 * across, 120 + 26 * down, x + 70 * across, 120 + 70 * down, 7, WHITE);
        }
        stroke(x, 120, x, 120, 6, BRIGHTS[0]);
    }

    /** A line with round ends; one of no length is a disc. */
    private void stroke(double x1, double y1, double x2, double y2, double radius, int colour) {
        double dx = x2 - x1;
        double dy = y2 - y1;
        double reach = radius + 1;
        for (int y = (int) Math.max(0, Math.min(y1, y2) - reach); y < Math.min(HEIGHT, Math.max(y1, y2) + reach); y++) {
            for (int x = (int) Math.max(0, Math.min(x1, x2) - reach);
                    x < Math.min(WIDTH, Math.max(x1, x2) + reach);
                    x++) {
                double along = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy + 1e-9)));
                double offX = x - x1 - along * dx;
                double offY = y - y1 - along * dy;
                paint(x, y, colour, radius + 0.5 - Math.sqrt(offX * offX + offY * offY));
            }
        }
    }

    private void paint(int x, int y, int colour, double cover) {
        if (cover > 0) {
            pixels[y * WIDTH + x] = mix(pixels[y * WIDTH + x], colour, cover);
        }
    }

    private static int mix(int from, int to, double share) {
        if (share >= 1) {
            return to | 0xFF000000;
        }
        int mixed = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share) << shift;
        }
        return mixed;
    }
}
