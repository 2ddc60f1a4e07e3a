package proofroom.packaging.bench;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** From starting the process until its window's contents are on the screen, which is watched from outside. */
record StartBench(Processes processes) {
    private static final int ROUNDS = 9;
    /** More shades than an empty window has: only drawn text gives so many. */
    private static final int SHADES = 8;

    void measure() throws IOException, InterruptedException, AWTException {
        // Through GTK, one look at the screen copies all of it.
        System.setProperty("awt.robot.gtk", "false");
        Robot robot = new Robot();
        Times ours = new Times();
        Times bare = new Times();
        for (int round = 0; round < ROUNDS; round++) {
            bare.add(seconds(processes.java(BareWindow.class), robot));
            ours.add(seconds(processes.proofroom(processes.data()), robot));
        }
        Ratios.atMost(1.6, "Start to a usable window", ours.median(), "a bare JavaFX window", bare.median());
    }

    private double seconds(ProcessBuilder window, Robot robot) throws IOException, InterruptedException {
        Thread.sleep(500);
        if (isDrawn(robot)) {
            throw new IOException("The middle of the screen must be empty. Unset DISPLAY to have a virtual one.");
        }
        long start = System.nanoTime();
        Process process = window.start();
        try {
            while (!isDrawn(robot)) {
                if (process.waitFor(10, TimeUnit.MILLISECONDS)) {
                    throw new IOException(window.command().get(0) + " ended without a window");
                }
            }
            return (System.nanoTime() - start) / 1e9;
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private static boolean isDrawn(Robot robot) {
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        var middle = new Rectangle(screen.width / 2 - 10, screen.height / 2 - 150, 20, 300);
        int[] pixels =
                robot.createScreenCapture(middle).getRGB(0, 0, middle.width, middle.height, null, 0, middle.width);
        return IntStream.of(pixels).distinct().count() > SHADES;
    }
}
