#pragma once

#include <QTcpServer>

namespace trunnion::test {

/// A server on loopback that sends an MPEG transport stream by HTTP or RTSP. With none, it accepts and says nothing.
class StandIn : public QTcpServer {
public:
    explicit StandIn(QByteArray stream = {});

    [[nodiscard]] QString address(const QString& scheme, const QString& login = {}) const;

    int visits = 0;
    QByteArray heard;

private:
    void answer(QTcpSocket& socket, const QByteArray& request) const;

    QByteArray stream_;
};

} // namespace trunnion::test
