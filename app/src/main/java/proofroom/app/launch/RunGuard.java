package proofroom.app.launch;

import proofroom.app.project.OpenProject;

/** A question before a run, such as whether the project's code may be run. */
public interface RunGuard {
    /** Called on the JavaFX thread. It calls {@code proceed} there, now or later, unless the answer is no. */
    void check(OpenProject project, RunRequest request, Runnable proceed);
}
