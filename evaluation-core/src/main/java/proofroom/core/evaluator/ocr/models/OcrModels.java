package proofroom.core.evaluator.ocr.models;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.ocr.engine.Engine;
import proofroom.core.model.Json;
import proofroom.core.model.Machine;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;
import proofroom.core.textfile.Names;

/** Lists, installs and chooses OCR models. They are kept in the user's own folder, for all projects. */
public final class OcrModels {
    private final Machine machine;
    private final ModelCatalogue catalogue;
    private final InstalledModels installed;

    public enum State {
        BUILT_IN,
        INSTALLED,
        /** On the hub. */
        AVAILABLE
    }

    public record Listing(String name, Engine engine, List<String> languages, long bytes, State state) {
        private Listing(OcrModel model, State state) {
            this(model.name(), model.engine(), model.languages(), model.bytes(), state);
        }
    }

    public interface Progress {
        void downloaded(long bytes, long totalBytes);
    }

    public OcrModels(Machine machine) {
        this(machine, ModelCatalogue.standard());
    }

    OcrModels(Machine machine, ModelCatalogue catalogue) {
        this.machine = machine;
        this.catalogue = catalogue;
        this.installed = new InstalledModels(folder(machine));
    }

    public static Path folder(Machine machine) {
        return machine.home().resolve("models");
    }

    /** In order of name. */
    public List<Listing> list() {
        Map<String, Listing> byName = new TreeMap<>();
        catalogue.hub().forEach(model -> byName.put(model.name(), new Listing(model, State.AVAILABLE)));
        for (OcrModel model : usable()) {
            State state = model.equals(catalogue.builtIn()) ? State.BUILT_IN : State.INSTALLED;
            byName.put(model.name(), new Listing(model, state));
        }
        return List.copyOf(byName.values());
    }

    /** Installs a model from the hub. Files that are here and whole, as after a cancel, are not fetched again. */
    public Listing get(String name, Progress progress) throws InterruptedException {
        OcrModel model = onHub(name);
        var hub = new HubClient(machine);
        long done = 0;
        for (OcrModel.Part part : model.files()) {
            long before = done;
            if (installed.read(part).isEmpty()) {
                installed.keep(part, hub.download(part, bytes -> progress.downloaded(before + bytes, model.bytes())));
            }
            done += part.bytes();
            progress.downloaded(done, model.bytes());
        }
        installed.install(model);
        return new Listing(model, State.INSTALLED);
    }

    /** By its name, or else by a language that it reads. */
    private OcrModel onHub(String name) {
        List<String> names = catalogue.hub().stream().map(OcrModel::name).toList();
        return catalogue.hub().stream()
                .filter(model -> model.name().equals(name) || model.languages().contains(name))
                .findFirst()
                .orElseThrow(() -> new SetupException(Message.of(
                        "There is no model `%s` to download. %s Tesseract's languages are added with `proofroom models add FOLDER`.",
                        name, Names.suggestion(name, names))));
    }

    /** Installs every model in a folder, each in place of any of the same name. All are tried out first. */
    public List<Listing> add(Path folder) throws InterruptedException {
        Optional<byte[]> detector = installed.models().stream()
                .filter(model -> model.engine() == Engine.PPOCR)
                .flatMap(model -> installed.read(model.files().get(0)).stream())
                .findFirst();
        List<Listing> added = new ArrayList<>();
        for (FoundModel found : new ModelFolder(folder).models(detector)) {
            OcrModel model = found.model();
            for (int i = 0; i < model.files().size(); i++) {
                installed.keep(model.files().get(i), found.contents().get(i));
            }
            installed.install(model);
            added.add(new Listing(model, State.INSTALLED));
        }
        return added;
    }

    /**
     * What would read these languages, from the models' records alone. It never fails: opening the choice does.
     *
     * @param engine null for PP-OCR where it has the languages, and otherwise Tesseract
     */
    public ChosenModels choose(@Nullable Engine engine, List<String> languages) {
        List<OcrModel> usable = usable();
        Optional<OcrModel> ppocr = firstThatReads(usable, Engine.PPOCR, languages);
        if (engine == Engine.PPOCR || (engine == null && ppocr.isPresent())) {
            Message problem = ppocr.isPresent() ? null : absence(engine, languages, languages);
            return new ChosenModels(Engine.PPOCR, ppocr.stream().toList(), problem, this::contents);
        }
        List<OcrModel> chosen = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        for (String language : languages) {
            firstThatReads(usable, Engine.TESSERACT, List.of(language))
                    .ifPresentOrElse(chosen::add, () -> absent.add(language));
        }
        return new ChosenModels(
                Engine.TESSERACT, chosen, absent.isEmpty() ? null : absence(engine, languages, absent), this::contents);
    }

    private Message absence(@Nullable Engine engine, List<String> languages, List<String> absent) {
        String files =
                absent.stream().map(language -> language + ".traineddata").collect(joining(", "));
        Message remedy = engine == Engine.PPOCR
                ? Message.of("put a PP-OCR model that reads them all in a folder and run `proofroom models add FOLDER`")
                : Message.of("put Tesseract's %s in a folder and run `proofroom models add FOLDER`", files);
        Message remedies = firstThatReads(catalogue.hub(), Engine.PPOCR, languages)
                .filter(model -> engine != Engine.TESSERACT)
                .map(model -> Message.of(
                        "run `proofroom models get %s` (%d MB), or %s",
                        model.name(), Math.round(model.bytes() / 1e6), remedy))
                .orElse(remedy);
        String wanted = String.join(" + ", absent);
        Message problem = engine == null
                ? Message.of("`ocr_text` has no model for %s.", wanted)
                : Message.of("`ocr_text` has no %s model for %s.", Json.name(engine), wanted);
        return problem.then(Message.of("To install one, %s. The window does the same under OCR models.", remedies));
    }

    private static Optional<OcrModel> firstThatReads(List<OcrModel> models, Engine engine, List<String> languages) {
        return models.stream().filter(model -> model.reads(engine, languages)).findFirst();
    }

    private List<OcrModel> usable() {
        List<OcrModel> models = new ArrayList<>(installed.models());
        if (models.stream()
                .noneMatch(model -> model.name().equals(catalogue.builtIn().name()))) {
            models.add(catalogue.builtIn());
        }
        return models;
    }

    private List<byte[]> contents(OcrModel model) {
        if (model.equals(catalogue.builtIn())) {
            return List.of(
                    ModelCatalogue.resource("tessdata/" + model.files().get(0).name()));
        }
        String remedy = catalogue.hub().contains(model) ? "get " + model.name() : "add FOLDER";
        return model.files().stream()
                .map(part -> installed
                        .read(part)
                        .orElseThrow(() -> new SetupException(Message.of(
                                "The OCR model `%s` in %s is damaged: its %s is gone or has changed. Install it again with `proofroom models %s`.",
                                model.name(), folder(machine), part.name(), remedy))))
                .toList();
    }
}
