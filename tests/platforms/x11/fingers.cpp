// grip3d_x11_fingers: touches the screen of with-xorg as its standard input says, to try a program by hand.
#include "platforms/x11/Devices.h"

#include <QCoreApplication>
#include <chrono>
#include <iostream>
#include <map>
#include <sstream>
#include <thread>

namespace {

using grip3d::test::TouchPhase;

constexpr auto usage = "Expected 'down ID X Y' for a new ID, 'move ID X Y', 'up ID' or 'wait MS'";

class Script {
public:
    /// Returns false if the line is malformed, or names a finger in the wrong state.
    bool run(const std::string& line) {
        std::istringstream words(line);
        std::string verb;
        int number = 0;
        QPointF position;
        if (!(words >> verb))
            return true;
        if (!(words >> number) || number < 0)
            return false;
        if ((verb == "down" || verb == "move") && !(words >> position.rx() >> position.ry()))
            return false;
        if (std::string more; words >> more)
            return false;

        const bool isDown = m_fingers.contains(number);
        if (verb == "wait")
            std::this_thread::sleep_for(std::chrono::milliseconds(number));
        else if (verb == "down" && !isDown)
            m_screen.touch(number, TouchPhase::Down, m_fingers[number] = position);
        else if (verb == "move" && isDown)
            m_screen.touch(number, TouchPhase::Move, m_fingers[number] = position);
        else if (verb == "up" && isDown)
            m_screen.touch(number, TouchPhase::Up, m_fingers.extract(number).mapped());
        else
            return false;
        return true;
    }

private:
    grip3d::test::x11::TouchScreen m_screen;
    std::map<int, QPointF> m_fingers;
};

}  // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    Script script;
    int status = EXIT_SUCCESS;
    for (std::string line; std::getline(std::cin, line);) {
        // Carry on after a typing error, since the device cannot be opened again.
        if (!script.run(line)) {
            std::cerr << usage << ", and not: " << line << '\n';
            status = EXIT_FAILURE;
        }
    }
    return status;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
