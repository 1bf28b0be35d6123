#pragma once

#include <QLocalSocket>
#include <stdexcept>

namespace grip3d::test {

/// A blocking connection that carries plain structs over a local socket. It throws if the other end fails.
class Connection {
public:
    explicit Connection(const QString& path) {
        m_socket.connectToServer(path);
        require(m_socket.waitForConnected());
    }

    /// Queues `message`, to be sent by the next receive().
    template <typename Message>
    void send(const Message& message) {
        static_assert(std::is_trivially_copyable_v<Message>);
        require(m_socket.write(reinterpret_cast<const char*>(&message), sizeof message) == sizeof message);
    }

    template <typename Message>
    Message receive() {
        static_assert(std::is_trivially_copyable_v<Message>);
        while (m_socket.bytesAvailable() < qint64(sizeof(Message)))
            require(m_socket.waitForReadyRead(10'000));
        Message message{};
        m_socket.read(reinterpret_cast<char*>(&message), sizeof message);
        return message;
    }

private:
    void require(bool succeeded) const {
        if (!succeeded)
            throw std::runtime_error((m_socket.serverName() + ": " + m_socket.errorString()).toStdString());
    }

    QLocalSocket m_socket;
};

}  // namespace grip3d::test
