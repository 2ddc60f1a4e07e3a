package proofroom.core.run;

/** Cancelling breaks whatever a worker was doing, and that must not be recorded as the item's own fault. */
final class Interruption {
    private Interruption() {}

    static void check() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }
}
