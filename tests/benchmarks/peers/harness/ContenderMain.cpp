#include "harness/Driver.h"
#include "harness/Scenes.h"

#include <cstdlib>
#include <iostream>

int main(int argc, char** argv) {
    using namespace grip3d::bench;
    try {
        const Options options = Options::parse({argv, size_t(argc)});
        const SceneKind kind = options.scenes.front();
        const SceneData scene = makeScene(kind, kind == SceneKind::Step ? options.step : options.assembly);
        const std::unique_ptr<Contender> contender = makeContender();
        measure(*contender, std::filesystem::path(argv[0]).filename().string(), scene, options);
        // No row measures tearing down, and a peer can take longer over it than over all the rows.
        std::_Exit(EXIT_SUCCESS);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
