package proofroom.viewer.load;

import java.util.concurrent.ThreadFactory;

/** Threads that never keep the application from closing. */
final class DaemonThreads {
    private DaemonThreads() {}

    static ThreadFactory named(String job) {
        return work -> {
            var thread = new Thread(work, "viewer-" + job);
            thread.setDaemon(true);
            return thread;
        };
    }
}
