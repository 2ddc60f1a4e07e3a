package proofroom.app.cli;

/** What the process ends with. Scripts depend on these. */
final class ExitCodes {
    static final int DONE = 0;
    static final int FAIL = 1;
    static final int SETUP = 2;
    static final int INSUFFICIENT_EVIDENCE = 3;
    static final int MANUAL_REVIEW = 4;
    static final int MEDIA_CHANGED = 5;
    static final int INTERNAL = 70;
    static final int CANCELLED = 130;

    private ExitCodes() {}
}
