package proofroom.core.evaluator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import proofroom.core.media.Samples;
import proofroom.core.media.gate.MediaFile;
import proofroom.core.media.gate.MediaGate;
import proofroom.core.model.Case;
import proofroom.core.model.Data;
import proofroom.core.model.Item;
import proofroom.core.model.Machine;
import proofroom.core.model.Output;
import proofroom.core.model.Verdict;
import proofroom.core.project.EvaluatorTypes;
import proofroom.core.settings.Settings;

/** Runs the media checks as a project would, on files in a folder. */
final class Trial {
    private final Path folder;
    private Map<String, Object> expected = Map.of();

    Trial(Path folder) {
        this.folder = folder;
    }

    Trial expecting(Map<String, Object> values) {
        expected = values;
        return this;
    }

    Session open(String yaml) throws InterruptedException {
        Settings settings = Settings.parse(folder.resolve("proofroom.yaml"), yaml, new Machine(Map.of()));
        String name = settings.get("type").text().required();
        Evaluator evaluator = EvaluatorTypes.named(name).orElseThrow().read(settings);
        settings.rejectUnknownKeys();
        return evaluator.open(new EvaluationContext(new MediaGate(folder, 0xFFFFFF), null, line -> {}));
    }

    Subject subject(byte[]... outputs) throws IOException {
        List<MediaFile> files = new ArrayList<>();
        for (byte[] output : outputs) {
            files.add(Samples.open(output, folder));
        }
        Output output =
                Output.of(Data.EMPTY, files.stream().map(MediaFile::record).toList());
        return new Subject("system", Item.of(Case.of("case").withExpected(Data.from(expected)), null, output), files);
    }

    Verdict run(String yaml, byte[]... outputs) throws IOException, InterruptedException {
        return open(yaml).evaluate(subject(outputs));
    }

    Verdict run(String yaml, String sample) throws IOException, InterruptedException {
        return run(yaml, Samples.bytes(sample));
    }
}
