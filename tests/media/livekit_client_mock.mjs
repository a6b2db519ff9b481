// Stands in for @livekit/rtc-node 1.1.0, with as much of its interface as resources/media/livekit.mjs uses.
// It admits the token "let-me-in", and then does what the test's server says: "join", "leave" or "close".
import { EventEmitter, once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

export const RoomEvent = {
    TrackSubscribed: 'trackSubscribed', TrackUnsubscribed: 'trackUnsubscribed', Disconnected: 'disconnected',
};
export const TrackKind = { KIND_AUDIO: 1, KIND_VIDEO: 2 };
export const VideoBufferType = { RGBA: 0, BGRA: 3 };

const tracks = [
    { sid: 'microphone', kind: TrackKind.KIND_AUDIO, rgba: [0, 255, 0, 255] },
    { sid: 'first', kind: TrackKind.KIND_VIDEO, rgba: [0, 0, 255, 255] },
    { sid: 'second', kind: TrackKind.KIND_VIDEO, rgba: [255, 0, 0, 255] },
];

export class VideoStream {
    constructor(track) {
        this.track = track;
    }

    // A picture is larger than a pipe holds, so it arrives in pieces.
    async *[Symbol.asyncIterator]() {
        const [width, height] = [320, 180];
        const convert = type => ({
            data: Buffer.alloc(width * height * 4, Buffer.from(type === VideoBufferType.RGBA ? this.track.rgba : [0])),
        });
        for (; ; await sleep(100))
            yield { frame: { width, height, convert } };
    }
}

export class Room extends EventEmitter {
    async connect(server, token) {
        if (token !== 'let-me-in')
            throw new Error(`401 Unauthorized: ${token}`);
        console.log('The client logs to the same pipe as the pictures.');
        const request = get(server.replace(/^ws/, 'http'), { headers: { authorization: `Bearer ${token}` } });
        const [response] = await once(request, 'response');
        const deeds = {
            join: () => tracks.forEach(track => this.emit(RoomEvent.TrackSubscribed, track)),
            leave: () => this.emit(RoomEvent.TrackUnsubscribed, { sid: 'first' }),
            close: () => this.emit(RoomEvent.Disconnected),
        };
        createInterface({ input: response }).on('line', word => deeds[word]());
    }
}
