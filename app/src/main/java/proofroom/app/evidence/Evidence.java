package proofroom.app.evidence;

import java.util.function.Consumer;
import proofroom.app.project.OpenProject;
import proofroom.core.model.Criterion;
import proofroom.core.model.Item;
import proofroom.core.model.Mark;
import proofroom.core.model.Verdict;

/**
 * A verdict with all that its view may need.
 *
 * @param reveal brings a mark forward in the viewer
 */
public record Evidence(OpenProject project, Item item, Criterion criterion, Verdict verdict, Consumer<Mark> reveal) {}
