#include "platforms/x11/PendingEvents.h"

#include <xcb/xcb.h>
#include <QAbstractNativeEventFilter>
#include <QGuiApplication>
#include <QTest>
#include <stdexcept>

namespace grip3d::test::x11 {
namespace {

// A message to a window of our own, which the server queues behind all earlier events.
class Marker : QAbstractNativeEventFilter {
public:
    Marker() {
        qApp->installNativeEventFilter(this);
        const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(m_connection)).data->root;
        xcb_create_window(m_connection, 0, m_window, root, 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY,
                          XCB_COPY_FROM_PARENT, 0, nullptr);
        xcb_client_message_event_t message{};
        message.response_type = XCB_CLIENT_MESSAGE;
        message.format = 32;
        message.window = m_window;
        xcb_send_event(m_connection, 0, m_window, XCB_EVENT_MASK_NO_EVENT, reinterpret_cast<const char*>(&message));
        xcb_destroy_window(m_connection, m_window);
        xcb_flush(m_connection);
    }

    bool hasArrived() const { return m_hasArrived; }

private:
    bool nativeEventFilter(const QByteArray& /*type*/, void* event, qintptr* /*result*/) override {
        constexpr int sentByClient = 0x80;
        const auto& message = *static_cast<const xcb_client_message_event_t*>(event);
        const bool isOurs = message.response_type == (XCB_CLIENT_MESSAGE | sentByClient) && message.window == m_window;
        m_hasArrived = m_hasArrived || isOurs;
        return isOurs;
    }

    xcb_connection_t* m_connection = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
    xcb_window_t m_window = xcb_generate_id(m_connection);
    bool m_hasArrived = false;
};

}  // namespace

void deliverPendingEvents() {
    Marker marker;
    if (!QTest::qWaitFor([&] { return marker.hasArrived(); }, 30'000))
        throw std::runtime_error("the X server does not answer");
}

}  // namespace grip3d::test::x11
