package proofroom.core.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.TestFiles;
import proofroom.core.decision.Outcome;
import proofroom.core.model.Run;

class ProofroomTest {
    @Test
    void aProgramRunsComparesAndDecides(@TempDir Path folder) throws InterruptedException {
        TestFiles.awkwardAs("black.png", folder.resolve("old/a.png"));
        TestFiles.awkwardAs("poster_ok.png", folder.resolve("new/a.png"));
        TestFiles.write(folder.resolve("proofroom.yaml"), """
                systems: {old: {files: old/*}, new: {files: new/*}}
                evaluators: [{type: image_quality, criterion: not_blank}]
                release: [{criterion: accepted, max_failures: 0}]
                """);

        try (Proofroom project = Proofroom.open(folder)) {
            Run before = project.evaluate(project.run("old"));
            Run after = project.run("new");

            assertThat(project.runs()).containsExactly(project.find("new"), before);
            assertThat(project.results(before).get(0).verdict("not_blank").failed())
                    .isTrue();
            assertThat(project.rates(after).get("accepted").value()).isEqualTo(1);
            assertThat(project.compare(before, after).get("not_blank").improved())
                    .isEqualTo(1);
            assertThat(project.gate(before, null)).isEqualTo(Outcome.FAIL);
            assertThat(project.gate(after, before)).isEqualTo(Outcome.PASS);
        }
    }

    /** Whatever the API reaches has to be kept for good, so it may reach nothing but plain values. */
    @Test
    void itExposesOnlyTheModelAndItsStatistics() {
        Set<Class<?>> exposed = new HashSet<>();
        expose(Proofroom.class, exposed);

        assertThat(exposed)
                .filteredOn(type -> !Set.of("proofroom.core.model", "proofroom.core.statistics")
                        .contains(type.getPackageName()))
                .containsExactlyInAnyOrder(Proofroom.class, Outcome.class);
    }

    private static void expose(Type type, Set<Class<?>> exposed) {
        if (type instanceof ParameterizedType generic) {
            Stream.concat(Stream.of(generic.getRawType()), Stream.of(generic.getActualTypeArguments()))
                    .forEach(part -> expose(part, exposed));
        } else if (type instanceof Class<?> own && own.getName().startsWith("proofroom.") && exposed.add(own)) {
            Stream.of(own.getMethods())
                    .flatMap(method -> Stream.concat(
                            Stream.of(method.getGenericReturnType()), Stream.of(method.getGenericParameterTypes())))
                    .forEach(part -> expose(part, exposed));
        }
    }
}
