#include "tests/media/stand_in.h"

#include <QDataStream>
#include <QRegularExpression>
#include <QTcpSocket>

namespace trunnion::test {
namespace {

/// RFC 2250's packets, framed for the RTSP connection as in RFC 2326, 10.12.
QByteArray interleaved(const QByteArray& stream) {
    constexpr qsizetype payloadBytes = 7L * 188;
    QByteArray packets;
    QDataStream out(&packets, QIODevice::WriteOnly);
    for (quint16 number = 0; number * payloadBytes < stream.size(); ++number) {
        const QByteArray payload = stream.mid(number * payloadBytes, payloadBytes);
        out << quint8{'$'} << quint8{0} << static_cast<quint16>(12 + payload.size());
        out << quint8{0x80} << quint8{33} << number << number * 9000U << quint32{1};
        out.writeRawData(payload.constData(), static_cast<int>(payload.size()));
    }
    return packets;
}

} // namespace

StandIn::StandIn(QByteArray stream) : stream_(std::move(stream)) {
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this] {
        ++visits;
        QTcpSocket* socket = nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
            const QByteArray request = socket->readAll();
            heard += request;
            if (!stream_.isEmpty())
                answer(*socket, request);
        });
    });
}

QString StandIn::address(const QString& scheme, const QString& login) const {
    return scheme + "://" + login + "127.0.0.1:" + QString::number(serverPort()) + "/live";
}

void StandIn::answer(QTcpSocket& socket, const QByteArray& request) const {
    if (request.startsWith("GET")) {
        socket.write("HTTP/1.1 200 OK\r\n\r\n" + stream_);
        return;
    }
    const QByteArray number =
        QRegularExpression(R"(CSeq: (\d+))").match(QString::fromLatin1(request)).captured(1).toLatin1();
    if (number.isEmpty())
        return;
    const QByteArray body = request.startsWith("DESCRIBE") ? "v=0\r\ns=-\r\nt=0 0\r\nm=video 0 RTP/AVP 33\r\n" : "";
    socket.write("RTSP/1.0 200 OK\r\nCSeq: " + number + "\r\nSession: 1\r\n" +
                 "Transport: RTP/AVP/TCP;unicast;interleaved=0-1\r\nContent-Length: " +
                 QByteArray::number(body.size()) + "\r\n\r\n" + body);
    if (request.startsWith("PLAY"))
        socket.write(interleaved(stream_));
}

} // namespace trunnion::test
