#!/bin/sh
# Runs the Proofroom that this file is part of. Nothing is written to its own folder.
# shellcheck disable=SC2034 # start.sh reads the variables.
set -eu

lib=$(dirname "$(readlink -f "$0")")/../lib
java=$lib/runtime/bin/java
classpath=
for jar in "$lib"/app/*.jar; do
    classpath=${classpath:+$classpath:}$jar
done
options=$lib/app/jvm.options
natives=$lib/app
# shellcheck source=packaging/src/main/launcher/start.sh
. "$lib/app/start.sh"
