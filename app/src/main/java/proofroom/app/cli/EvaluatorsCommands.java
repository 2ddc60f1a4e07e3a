package proofroom.app.cli;

import picocli.CommandLine.Command;

@Command(
        name = "evaluators",
        description = "Lists evaluators, tests a judge's connection, and checks a judge against people.",
        subcommands = {EvaluatorsListCommand.class, EvaluatorsTestCommand.class, EvaluatorsValidateCommand.class})
final class EvaluatorsCommands {}
