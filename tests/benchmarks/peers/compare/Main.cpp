#include "compare/Checks.h"
#include "compare/Tables.h"

#include <QCoreApplication>

#include <iostream>

// A missed target is a finding, not an error: only figures that cannot be trusted fail the run.
int main(int argc, char** argv) {
    using namespace grip3d::bench;
    const QCoreApplication application(argc, argv);
    try {
        const Options options = Options::parse({argv, size_t(argc)});
        const std::vector<Entrant> entrants =
            findEntrants(QCoreApplication::applicationDirPath().toStdString(), options);
        std::vector<Heat> heats;
        heats.reserve(options.scenes.size());
        for (const SceneKind scene : options.scenes)
            heats.push_back(runHeat(scene, entrants, options));
        printTables(std::cout, heats);
        return printChecks(std::cout, heats) == Validity::Valid ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
