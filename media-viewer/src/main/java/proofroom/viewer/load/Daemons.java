package proofroom.viewer.load;

import java.util.concurrent.ThreadFactory;

/** Threads that never keep the application from closing. */
final class Daemons {
    private Daemons() {}

    static ThreadFactory named(String job) {
        return work -> {
            var thread = new Thread(work, "viewer-" + job);
            thread.setDaemon(true);
            return thread;
        };
    }
}
