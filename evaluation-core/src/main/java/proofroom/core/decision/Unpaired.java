package proofroom.core.decision;

import java.util.List;

/** The ids of the cases that a comparison leaves out, by why. */
public record Unpaired(
        List<String> onlyInBaseline,
        List<String> onlyInCandidate,
        List<String> inputDiffers,
        List<String> expectedDiffers) {
    public int count() {
        return onlyInBaseline.size() + onlyInCandidate.size() + inputDiffers.size() + expectedDiffers.size();
    }
}
