package proofroom.core.system.process;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** A child process with all that it has started. */
final class ProcessTree {
    private static final Duration SIGNAL_WAIT = Duration.ofSeconds(1);

    private final ProcessHandle root;
    private final Set<ProcessHandle> descendants = new LinkedHashSet<>();

    ProcessTree(Process process) {
        this.root = process.toHandle();
    }

    /** Notes the descendants, which can no longer be found once their parent has crashed. */
    void noteDescendants() {
        descendants.removeIf(process -> !process.isAlive());
        if (root.isAlive()) {
            root.descendants().forEach(descendants::add);
        }
    }

    /** Asks them all to end, then kills those that don't. */
    void end() {
        signal(ProcessHandle::destroy);
        signal(ProcessHandle::destroyForcibly);
    }

    /** Gives the child a moment to exit. Cancelling comes here too, so interruption does not cut this short. */
    void awaitExit(Duration limit) {
        root.onExit()
                .completeOnTimeout(root, limit.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private void signal(Consumer<ProcessHandle> signal) {
        noteDescendants();
        signal.accept(root);
        descendants.forEach(signal);
        awaitExit(SIGNAL_WAIT);
    }
}
