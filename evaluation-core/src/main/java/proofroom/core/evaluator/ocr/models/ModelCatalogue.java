package proofroom.core.evaluator.ocr.models;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import proofroom.core.model.Json;

/** The models that the product knows of: the one inside it, and those on the hub, each pinned by its checksum. */
record ModelCatalogue(OcrModel builtIn, List<OcrModel> hub) {
    static ModelCatalogue standard() {
        return Json.read(new String(resource("catalogue.json"), StandardCharsets.UTF_8), ModelCatalogue.class);
    }

    static byte[] resource(String name) {
        try (InputStream in = ModelCatalogue.class.getResourceAsStream(name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
