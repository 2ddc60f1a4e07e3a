package proofroom.app.launch;

import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Run;

/**
 * What somebody asked to have run.
 *
 * @param systems the names of those that may be called; none where a run is only evaluated again
 * @param run the one to resume or evaluate again; null for new runs
 * @param confirmsScores whether the user says that the imported scores are for that run's outputs
 */
record RunRequest(List<String> systems, @Nullable Run run, boolean confirmsScores) {}
