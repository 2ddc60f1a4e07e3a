package proofroom.app.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import proofroom.core.evaluator.ocr.models.OcrModels;
import proofroom.core.model.Message;

@Command(
        name = "models",
        description = "Lists and installs OCR models and languages.",
        subcommands = {ModelsCommands.ListAll.class, ModelsCommands.Get.class, ModelsCommands.Add.class})
final class ModelsCommands {
    private static Message table(List<OcrModels.Listing> models, Terminal terminal) {
        Columns table = terminal.columns().row(Message.of("name"), Message.of("state"), "MB", Message.of("languages"));
        models.forEach(model -> table.row(
                model.name(),
                switch (model.state()) {
                    case BUILT_IN -> Message.of("built in");
                    case INSTALLED -> Message.of("installed");
                    case AVAILABLE -> Message.of("available");
                },
                Math.round(model.bytes() / 1e6),
                String.join(", ", model.languages())));
        return table.lines();
    }

    @Command(name = "list", description = "Lists the models that are installed, and those that can be downloaded.")
    static final class ListAll extends Subcommand {
        @Override
        public Integer call() {
            List<OcrModels.Listing> models = new OcrModels(cli().machine()).list();
            terminal()
                    .answer(
                            models,
                            () -> Message.of(
                                    "%s\n\nModels are kept in %s",
                                    table(models, terminal()), OcrModels.folder(cli().machine())));
            return ExitCodes.DONE;
        }
    }

    private abstract static class Install extends Subcommand {
        abstract List<OcrModels.Listing> install(OcrModels models) throws InterruptedException;

        @Override
        public final Integer call() {
            try {
                List<OcrModels.Listing> installed = install(new OcrModels(cli().machine()));
                terminal().answer(installed, () -> table(installed, terminal()));
                return ExitCodes.DONE;
            } catch (InterruptedException e) {
                return cli().end(ExitCodes.CANCELLED, Message.of("Cancelled. No model was installed."));
            }
        }
    }

    @Command(name = "get", description = "Downloads a model from Hugging Face (or HF_ENDPOINT) and verifies it.")
    static final class Get extends Install {
        @Parameters(paramLabel = "NAME", description = "A name from `models list`, or a language such as kor.")
        private String name = "";

        private long toldTenths = -1;

        @Override
        List<OcrModels.Listing> install(OcrModels models) throws InterruptedException {
            return List.of(models.get(name, this::tell));
        }

        private void tell(long bytes, long totalBytes) {
            long tenths = 10 * bytes / totalBytes;
            if (tenths > toldTenths) {
                toldTenths = tenths;
                terminal().tell(Message.of("Downloading %s: %.1f of %.1f MB", name, bytes / 1e6, totalBytes / 1e6));
            }
        }
    }

    @Command(name = "add", description = "Installs the PP-OCR or Tesseract files in a folder. Needs no network.")
    static final class Add extends Install {
        @Parameters(paramLabel = "FOLDER", description = "The folder to search, with its sub-folders.")
        private Path folder = Path.of("");

        @Override
        List<OcrModels.Listing> install(OcrModels models) throws InterruptedException {
            return models.add(cli().folder().resolve(folder));
        }
    }
}
