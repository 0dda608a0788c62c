import type { KindLetter } from "#core/games/chess/pieces";
import { pluralsOf } from "#core/language";
import type { Side } from "#core/sides";

const plural = pluralsOf("en");

const GAMES = { one: "# game", other: "# games" };
const KINDS = {
  p: "Pawn",
  n: "Knight",
  b: "Bishop",
  r: "Rook",
  q: "Queen",
  d: "Dragon",
  k: "King",
};

export const en = {
  // Every page, and the screen of a match
  "app.name": "Your Move",
  "app.title": (page: string) => `${page} · Your Move`,
  "app.yourMove": "● Your move ·",
  "app.loading": "Setting up the board…",
  "app.close": "Close",
  "app.cancel": "Cancel",
  "app.tryAgain": "Try again",
  "app.reload": "Reload",
  "app.homeLink": "Your Move home",
  "app.home": "Pick a game",
  "app.language": "Language",

  "name.label": "Your name",
  "name.placeholder": "Optional",
  "name.tooLong": (limit: number) => `A name can have up to ${limit} characters.`,

  "seat.default.0": "Host",
  "seat.default.1": "Guest",
  "seat.default.you": "You",
  "seat.default.shared": (number: number) => `Player ${number}`,
  "seat.friend": "Your friend",
  "seat.yours": "Your seat",
  "seat.you": "you",
  "seat.empty": "Not joined yet",
  "seat.here": "Here now",
  "seat.away": "Away",
  "seat.level": (level: number) => `Level ${level}`,
  "seat.winner": "winner",
  "seat.points": (points: string) => `${points} ${["1", "½"].includes(points) ? "pt" : "pts"}`,
  "seat.watching": (_count: number): string => "watching",
  "seat.captured": (pieces: string) => `Ahead by: ${pieces}`,

  "invite.heading": "Invite your friend",
  "invite.yourMove": (side: string) => `Send them this link. You can move now, as ${side}.`,
  "invite.theirMove": "Send them this link; it is their move. You can come back by it any time.",
  "invite.sent": "Invitation sent",
  "invite.listed": "It is in their list of matches, so there is no need to send the link.",
  "invite.listedYourMove": "It is in their list. You can move now.",
  "invite.link": "Invitation link",
  "invite.copy": "Copy link",
  "invite.copied": "Copied",
  "invite.copyByHand": "The link is selected. Copy it from there.",
  "invite.share": "Share",
  "invite.shareText": (game: string) => `Play ${game} with me`,
  "invite.qr": "QR code",
  "invite.local": "This link opens only on this computer. Try it in a private window.",

  "join.heading": (name: string, game: string) => `${name} invites you to play ${game}`,
  "join.headingUnnamed": (game: string) => `You are invited to play ${game}`,
  "join.button": "Join",
  "join.recover": "Already playing on another device?",

  "turn.yours": "Your move",
  "turn.theirs": (name: string) => `${name}’s move`,
  "turn.sending": "Sending…",
  "turn.youAre": (side: string) => `You play ${side}.`,
  "turn.theyAre": (name: string, side: string) => `${name} plays ${side}.`,
  "turn.round": (round: number) => `Round ${round}.`,
  "turn.youPlayed": (move: string) => `You played ${move}.`,
  "turn.theyPlayed": (name: string, move: string) => `${name} played ${move}.`,
  "turn.youPassed": "You had no move, and passed.",
  "turn.theyPassed": (name: string) => `${name} had no move, and passed.`,
  "turn.unsentMove": "Your move is not sent yet. It will go as soon as it can.",
  "turn.unsentAction": "That is not sent yet. It will go as soon as it can.",
  "turn.confirm": (cell: string) => `Choose ${cell} again to confirm.`,
  "turn.premove": (move: string) => `${move} is queued for your turn.`,
  "turn.hinting": "Looking for a good move…",
  "turn.hint": (move: string) => `Try ${move}.`,
  "turn.stalled": "There has been no move for two weeks.",
  "turn.watching": "You are only watching.",
  "turn.recover": "Is one seat yours?",
  "turn.close": "Close the round",
  "turn.continued": "This match goes on as a new one.",
  "turn.goThere": "Go to it",

  "result.you.won": "You won",
  "result.you.resignation": "You resigned.",
  "result.you.timeout": "You ran out of time.",
  "result.named.won": (name: string) => `${name} won`,
  "result.named.resignation": (name: string) => `${name} resigned.`,
  "result.named.timeout": (name: string) => `${name} ran out of time.`,
  "result.draw": "Draw",
  "result.agreement": "By agreement.",
  "result.timeoutDraw": "Time ran out, but the other side had too little left to win.",
  "result.move-limit": "The game reached the longest length allowed.",
  "result.closed": "Round closed",
  "result.closed.why": "It was abandoned, and does not count.",
  "result.cancelled": "Invitation cancelled",
  "result.cancelled.why": "No one can join this match now.",
  "result.score": "Score",
  "result.newGame": "New game",

  "offer.own.draw": "You offered a draw.",
  "offer.own.takeback": "You asked to take your move back.",
  "offer.own.restart": "You asked to start again.",
  "offer.own.rematch": "You asked to play again.",
  "offer.theirs.draw": (name: string) => `${name} offers a draw.`,
  "offer.theirs.takeback": (name: string) => `${name} asks for a takeback.`,
  "offer.theirs.restart": (name: string) => `${name} asks to restart the round.`,
  "offer.theirs.rematch": (name: string) => `${name} wants to play again.`,
  "offer.accept": "Accept",
  "offer.decline": "Decline",
  "offer.withdraw": "Withdraw",

  "result.playAgain": "Play again",
  "result.leave": "Leave",

  "tool.menu": "Menu",
  "tool.takeback": "Take back",
  "tool.draw": "Draw",
  "tool.resign": "Resign",
  "tool.chat": "Chat",
  "tool.notes": "Notes",
  "tool.unread": (count: number) => `${count} unread`,
  "tool.moves": "Moves",
  "tool.previous": "Previous",
  "tool.next": "Next",
  "tool.help": "Help",

  "history.at": (round: number, move: string) =>
    move ? `Round ${round}, after ${move}.` : `The start of round ${round}.`,
  "history.return": "Back to the game",

  "mark.label": "Your mark",
  "mark.hint": (mark: string) => `Or choose ${mark}.`,
  "mark.choose": (mark: string) => `Play ${mark}`,

  "clock.live": (time: string, increment: number) =>
    `${time} each${increment > 0 ? `, plus ${increment} s a move` : ""}.`,
  "clock.days": (days: number) =>
    `${plural(days, { one: "# day", other: "# days" })} for each move.`,
  "clock.awaitsMoves": "The clock starts once each has moved.",
  "clock.awaitsPlayers": "The clock waits until both players are here.",

  "board.label": (game: string) => `${game} board`,
  "board.empty": "empty",
  "board.lastMove": "last move",
  "board.check": "in check",
  "board.choose": "Choose a piece",

  "connection.offline": "You are offline…",
  "connection.refused": "The server is busy…",
  "connection.replaced": "This match is open in too many tabs.",
  "connection.useThisTab": "Use this one",

  "error.network": "The server cannot be reached. Check your connection, then try again.",
  "error.cookies":
    "Your browser is blocking cookies, and a seat is kept by one. Allow cookies for this site, then try again.",
  "error.seatTaken": "Someone else joined just before you.",
  "error.overtaken": "The game had moved on, so that was not played.",
  "error.notNow": "That is no longer possible.",
  "error.notResigned": "The game moved on before your resignation was sent. You have not resigned.",
  "error.declined": "Your offer was declined.",
  "error.browserFull": "This browser has used as many private links as it can hold.",
  "error.barred": "The host is keeping this seat for someone else.",
  "error.roundLimit": "This match has had all its rounds. Start a new one.",
  "error.unsaved": "This browser is not saving the match, so keep this page open.",
  "error.engineMissing":
    "The computer could not start. Check your connection, then reload the page.",
  "error.engineFailed":
    "The computer broke down while thinking. Your match is safe. Reload the page to try again.",
  "error.unplayable":
    "This page cannot play through all of this round’s moves, so the board is incomplete. They are all still kept. Reload the page.",
  "error.rateLimited": "That was too much at once. Wait a minute, then try again.",
  "error.unavailable": "The server cannot do that just now. Nothing is lost; try again soon.",
  "error.refused": "The server did not accept that. Reload the page, then try again.",

  "missing.heading": "There is no match here",
  "missing.text":
    "The link may have been cut short, or no one joined for 90 days. Ask your friend to send it again.",
  "missingOnDevice.heading": "This match cannot be opened here",
  "missingOnDevice.text":
    "It opens only in the browser that began it. If this is that browser, reload the page.",
  "notFound.heading": "There is no such page",
  "notFound.text": "Check the address, or start a game of your own.",
  "unreachable.heading": "The match cannot be reached",
  "unreachable.text": "Check your connection. This page keeps trying by itself.",
  "refused.heading": "The server cannot do that just now",
  "refused.text": "It is busy, or has used up today’s allowance. Your match is safe.",
  "failure.heading": "This page could not load",
  "failure.text": "The connection dropped, or there is a new version. Your matches are safe.",

  // A match's menu, dialogs, moves, chat and help
  "command.takeback": "Take back",
  "command.draw": "Offer a draw",
  "command.resign": "Resign",
  "command.restart": "Start again",
  "command.rematch": "Play again",
  "command.unseat": "Free the seat",
  "command.cancel": "Cancel invitation",
  "command.close": "Close the round",
  "command.leave": "Leave",

  "qr.heading": "Scan to join",
  "qr.label": "QR code of the invitation link",

  "menu.agreeDraw": "Agree a draw",
  "menu.accept.draw": "Accept the draw",
  "menu.accept.takeback": "Allow the takeback",
  "menu.accept.restart": "Agree to restart",
  "menu.accept.rematch": "Play again",
  "menu.online": "Continue online",
  "menu.another": "Another game",
  "menu.continue": "Friend lost their seat",
  "menu.review": "Review the round",
  "menu.save": "Save or copy",
  "menu.type": "Type a move",
  "menu.flip": "Flip the board",
  "menu.name": "Change name",
  "menu.names": "Change names",
  "menu.sounds": "Sounds",
  "menu.confirm": "Confirm each move",
  "menu.premoves": "Queue a move while waiting",

  "result.review": "Review",

  "tip.invited": "You are invited to another game",
  "tip.next": "Next match",
  "tip.nudge.idle": "Nudge",
  "tip.nudge.copied": "Message copied",
  "tip.nudge.failed": "Could not copy",
  "tip.nudgeText": (game: string) => `Your move in our game of ${game}:`,
  "tip.push": "Notify me",
  "tip.private": "Keep my seat",
  "tip.messenger": "In a chat app? Keep your seat",

  "recover.heading": "Bring your seat here",
  "recover.watching":
    "A seat stays with the browser that took it, which may be the one inside a chat app. Open this match there, choose Menu, then Private link, and open that link here.",
  "recover.invited":
    "If this is your own invitation, do not join it. Open it where you made it, choose Menu, then Private link, and open that link here.",
  "recover.paste": "Paste my private link",
  "recover.lost":
    "If that browser is gone, go on from this position as a new match, and send your friend its link. If they do it from their menu instead, the score comes along. Which player are you?",

  "continue.heading": "Go on as a new match?",
  "continue.text":
    "It takes up the series where it stands, with the score and a free seat for your friend. A round that ran out of time is played on. Their old link will lead them there.",
  "continue.yes": "Make the new match",

  "rename.save": "Save",

  "online.heading": "Which player are you?",
  "online.text":
    "This round goes on as a new online match, with a link for the other player. Its score and clocks start afresh.",
  "seat.as": (name: string, side: string) => `${name} (${side})`,

  "ask.no": "Not now",
  "ask.stay": "Stay",
  "ask.consent": (name: string) => `${name} has to agree.`,
  "ask.resign": "Resign this round?",
  "ask.resign.text": (name: string) => `${name} will win, and you cannot undo it.`,
  "ask.resign.shared": "The other player will win, and you cannot undo it.",
  "ask.resign.as": (name: string) => `${name} resigns`,
  "ask.resign.yes": "Resign",
  "ask.draw": "Agree a draw?",
  "ask.draw.text": "The round ends, with half a point for each of you.",
  "ask.draw.yes": "Draw",
  "ask.restart": "Start this round again?",
  "ask.restart.text": "Its moves are thrown away, and no one scores.",
  "ask.restart.yes": "Start again",
  "ask.unseat": "Free the seat?",
  "ask.unseat.text": (name: string) =>
    `If ${name} is not who you invited, the link can be opened for someone else. Their move, the chat and the score are cleared, and they cannot join again.`,
  "ask.unseat.yes": "Free the seat",
  "ask.cancel": "Cancel this invitation?",
  "ask.cancel.text": "No one will be able to join by its link.",
  "ask.cancel.yes": "Cancel invitation",
  "ask.close": "Close this round?",
  "ask.close.text": "It ends as abandoned, and no one scores.",
  "ask.close.yes": "Close round",
  "ask.leave": "Leave this match?",
  "ask.leave.text": "It is kept, and the home page lists it.",
  "ask.leave.watching": "Its link brings you back.",
  "ask.leave.clock": "The clock keeps running.",
  "ask.leave.yes": "Leave",

  "moves.heading": "Moves",
  "moves.none": "No moves yet.",
  "moves.pass": "pass",
  "moves.roundLabel": "Round",
  "moves.round": (round: number) => `Round ${round}`,
  "moves.latestRound": (round: number) => `Round ${round} (latest)`,

  "chat.label": "Message",
  "chat.placeholder": "Say something",
  "chat.notePlaceholder": "Note on the last move",
  "chat.send": "Send",
  "chat.empty":
    "Only the two of you can read this. If your friend is away, it waits with your move.",
  "chat.noNotes": "A note stays with the move that was last played.",
  "chat.unsent": "Not sent yet",
  "chat.tooLong": (limit: number) => `A message can have up to ${limit} characters.`,
  "chat.moment": (round: number, move: number) => `Round ${round}${move ? `, move ${move}` : ""}`,

  "help.heading": "How to play",
  "help.series": "Playing again",
  "help.series.by-side": "The score runs from round to round, and you swap colours each time.",
  "help.series.kept":
    "The score runs from round to round. You keep your colour, and take turns to start.",
  "help.series.chosen":
    "Whoever starts the first round chooses their mark. You keep your marks, take turns to start, and the score runs on.",
  "help.clock": "The clock",
  "help.live":
    "It starts once you have each moved and are both here. Whoever runs out of time loses, if the other could still win.",
  "help.days": "Whoever runs out of time loses, if the other could still win.",
  "help.keys": "Keys",
  "key.cursor": "Move the cursor",
  "key.play": "Pick a piece, or play",
  "key.type": "Type a move",
  "key.takeback": "Take back, or agree to",
  "key.restart": "Start again, or play the next round",
  "key.step": "Step through the moves; so do Shift with ← and →",
  "key.ends": "Go to the start, or back to the game",
  "key.flip": "Flip the board",
  "key.hint": "A hint, against the computer",
  "key.menu": "Menu",
  "key.help": "This help",
  "key.leave": "Leave",
  "key.escape": "Close or deselect, and then leave",

  // Play by ear
  "said.label": "Moves, in words",
  "said.start": "The starting position.",
  "said.takenBack": "Taken back.",
  "said.short": "Time is short.",
  "said.last": (move: string) => `Last move: ${move}`,

  "field.label": "Type a move",
  "field.example": (move: string) => `A move, such as ${move}`,
  "field.play": "Play",
  "field.read": "Read the board",
  "field.notNow": "You cannot move now.",
  "field.illegal": (text: string) => `“${text}” is not a legal move.`,
  "field.ambiguous": (text: string) => `“${text}” could mean more than one move.`,
  "field.options": (moves: string) => `You can play ${moves}.`,

  "said.emptyBoard": "The board is empty.",

  // Home
  "home.heading": "A board game with a friend, by link",
  "home.lead": "Pick a game and send the link. Play now or over many days, with no accounts.",
  "home.invite": "Invite a friend",
  "home.inviteTo": (game: string) => `Invite a friend to ${game}`,
  "home.device": "On this device",
  "home.device.heading": (game: string) => `${game} on this device`,
  "home.device.start": "Start",
  "home.open": "Open a game",
  "home.options": "Options",
  "home.first": "First move",
  "home.first.host": "Me",
  "home.first.guest": "My friend",
  "home.first.random": "Random",
  "home.clock": "Clock",
  "home.clock.none": "None",
  "home.clock.live": "Live",
  "home.clock.days": "Days a move",
  "home.credit": "Chess pieces and icons by Font Awesome, CC BY 4.0.",
  "home.licences": "Licences",
  "home.bring": "Bring your matches from another browser",

  "another.heading": (name: string) => `Another game with ${name || "your friend"}`,
  "another.lead": "Pick one. It goes straight to their list of matches, with no link to send.",
  "another.invite": "Invite them",
  "another.inviteTo": (game: string) => `Invite them to ${game}`,

  "list.heading": "Your matches",
  "list.hiddenHeading": "Hidden matches",
  "list.more": (count: number) => `Show more (${count})`,
  "list.hidden": (count: number) => `Hidden (${count})`,
  "list.back": "Back to your matches",
  "list.offline": "You are offline, so this may be out of date. Play on this device still works.",
  "list.unavailable": "The server cannot list your matches just now. None is lost.",

  "row.invitation": "Your invitation",
  "row.both": (first: string, second: string) => `${first} and ${second}`,
  "row.left": (time: string) => `${time} left`,
  "row.theirs": "Their move",
  "row.lost": "They won",
  "row.unjoined": "Not joined yet",
  "row.unjoinedYours": "Not joined yet. Your move",
  "row.invitesYou": "Invites you to play",
  "row.cancelled": "Cancelled",
  "row.continued": "Went on as a new match",
  "row.offer.draw": "Offers a draw",
  "row.offer.takeback": "Asks for a takeback",
  "row.offer.restart": "Asks to restart",
  "row.offer.rematch": "Wants to play again",
  "row.hide": (who: string) => `Hide: ${who}`,
  "row.show": (who: string) => `Show again: ${who}`,

  "keep.text":
    "Only this browser holds your seats. Your private link gets them back, here or anywhere.",
  "keep.no": "No thanks",
  "keep.yes": "Keep my seats",

  // The private link, and notifications
  private: "Private link",
  "private.heading": "Your private link",
  "private.text":
    "Open it in another browser to have all your matches there too. Save it, and it brings them back if this one forgets you.",
  "private.inMessenger":
    "You are inside a chat app, which may forget you. Copy this link and open it in your usual browser, to have your matches there.",
  "private.warning": "Not an invitation. Anyone who opens it can play as you.",
  "private.copy": "Copy for myself",
  "private.qr": "QR code of your private link",
  "private.leaked": "Has someone else seen it?",
  "private.replace": "Replace it",
  "private.replace.text": "The old link will stop working. Browsers that have used it stay as you.",
  "private.replaced": "This is a new link. The old one no longer works.",

  "redeem.heading": "Bring your matches here?",
  "redeem.text":
    "This is someone’s private link, not an invitation. Go on only if it is your own: this browser will play as its owner, in old matches and new ones.",
  "redeem.yes": "It is mine",
  "redeem.no": "Not now",
  "redeem.partly":
    "Only some of the matches came: part of this link has been replaced. Get it again from your other browser for the rest.",
  "redeem.not-found":
    "This link has been replaced, or was cut short. Get it again from your other browser.",
  "redeem.paste.heading": "Open your private link",
  "redeem.paste.text":
    "In the browser that has your matches, choose Private link on the home page. Scan its code, or paste it here.",
  "redeem.paste.wrong": "That is not a whole private link.",
  "redeem.paste.go": "Continue",
  "redeem.done.heading": "Your matches are here",
  "redeem.done.text":
    "This browser had matches of its own. To have those in your other browser too, open this link there.",
  "redeem.done.go": "See my matches",

  push: "Notifications",
  "push.off":
    "Hear when it is your move, when your friend joins or makes an offer, and before time runs out. None come while you are looking at the match.",
  "push.on": "Notifications are on in this browser, for all your matches.",
  "push.blocked":
    "This browser is blocking notifications from this site. Allow them in its site settings, then come back.",
  "push.unsupported":
    "This browser cannot notify you from a tab. On an iPhone or iPad, press Share, then Add to Home Screen, and open Your Move from there. An open tab still shows when it is your move.",
  "push.failed":
    "This browser’s push service did not answer, or is not one that this site can use.",
  "push.turnOn": "Turn on",
  "push.turnOff": "Turn off",

  // The computer
  "computer.name": "Computer",
  "computer.heading": (game: string) => `${game} against the computer`,
  "computer.level": "Level",
  "computer.level.1": "Just learning. It often overlooks what you threaten.",
  "computer.level.2": "Casual. It sees most threats, but has no plans.",
  "computer.level.3": "Steady. It punishes a careless move.",
  "computer.level.4": "Strong. It looks a few moves ahead.",
  "computer.level.5": "Its best, with a second to think.",
  "computer.level.change": "Change level",
  "computer.side": "You play",
  "computer.side.first": (side: string) => `${side}, first`,
  "computer.side.second": (side: string) => `${side}, second`,
  "computer.side.random": "Random",
  "computer.start": "Start",
  "computer.hint": "Hint",

  // The review
  "review.title": (game: string) => `Review: ${game}`,
  "review.back": "Back",
  "review.you": "You",
  "review.flip": "Flip the board",

  "review.broken.heading": "This review cannot be opened",
  "review.broken.text":
    "Its link was cut short or changed. Ask for it again, or open the game’s file.",

  "review.working": "Looking through the game…",
  "review.engine-missing":
    "The computer could not start. You can still step through the moves, and try others.",
  "review.engine-failed":
    "The computer broke down on this game. You can still step through the moves, and try others.",
  "review.graph": "Who stood better, move by move",
  "review.graph.at": (move: number, outlook: string) => `Move ${move}. ${outlook}`,

  "review.outlook.level": "The game is level.",
  "review.outlook.better": (name: string) => `Better for ${name}.`,
  "review.outlook.winning": (name: string) => `Winning for ${name}.`,
  "review.outlook.yoursBetter": "You stand better.",
  "review.outlook.yoursWinning": "You are winning.",

  "review.start.points": (count: number) =>
    `This game had ${plural(count, { one: "one turning point", other: "# turning points" })}.`,
  "review.start.none": "Neither side made a serious mistake.",
  "review.start.try": "Make a move to try it out.",
  "review.after": (move: string) => `After ${move}`,
  "review.best": (move: string) => `The computer would play ${move}.`,
  "review.judged.slip": (move: string) => `${move} was a slip.`,
  "review.judged.mistake": (move: string) => `${move} was a mistake.`,
  "review.judged.blunder": (move: string) => `${move} was a blunder.`,
  "review.judged.better": (move: string) => `Better was ${move}.`,
  "review.judged.show": "See the better move",
  "review.sign.slip": "slip",
  "review.sign.mistake": "mistake",
  "review.sign.blunder": "blunder",
  "review.point": (number: number, count: number) => `Turning point ${number} of ${count}`,
  "review.aside": (move: string) => `Trying ${move}`,
  "review.aside.return": "Back to the game",

  "review.tool.point": "Turning point",
  "review.tool.playOn": "Play on",
  "review.tool.save": "Save",

  "review.playOn.heading": "Play on from here",
  "review.playOn.next": (side: string) => `${side}, to move`,
  "review.playOn.computer": "Against the computer",
  "review.playOn.friend": "Send to a friend",

  // Saving and importing
  "save.heading": "Save or copy",
  "save.game": "This game",
  "save.round": (round: number) => `Round ${round}`,
  "save.series": (rounds: number) => `The whole series of ${rounds}`,
  "save.position": "This position",
  "save.file": "Save file",
  "save.picture": "Save picture",
  "save.copy": "Copy",
  "save.copied": "Copied",
  "save.copyByHand":
    "This browser does not allow copying. Select the text below, and copy it from there.",
  "save.failed": "That could not be made. Reload the page, then try again.",

  "open.heading": "Open a game",
  "open.lead": "Review it, or play on from any position. It is read here, and sent nowhere.",
  "open.choose": "Choose a file",
  "open.drop": (megabytes: number) =>
    `Or drop one here: PGN, SGF or PSQ, up to ${megabytes}\u00a0MB.`,
  "open.paste": "Or paste a game, a position or a list of moves",
  "open.go": "Open",
  "open.another": "Open another",
  "open.reading": (games: number) => `Reading… ${plural(games, GAMES)} so far.`,
  "open.found": (games: number) => `This file has ${plural(games, GAMES)}.`,
  "open.bad": (games: number) => `${games} cannot be read.`,
  "open.showBad": "Show those",
  "open.showAll": "Show all",
  "open.find": "Find a player or a date",
  "open.none": "No game matches that.",
  "open.more": (count: number) => `Show more (${count})`,
  "open.players": (first: string, second: string) => `${first} – ${second}`,
  "open.unnamed": (number: number) => `Game ${number}`,
  "open.moves": (moves: number) => plural(moves, { one: "# move", other: "# moves" }),

  "fault.too-large": (megabytes: number) =>
    `This is larger than ${megabytes} MB. Split it, and open one part at a time.`,
  "fault.too-many": (games: number) =>
    `This has more than ${plural(games, GAMES)}. Split it, and open one part at a time.`,
  "fault.unreadable": "It could not be read. Reload the page, then try again.",
  "fault.noReader": "The file reader could not start. Check your connection, then reload the page.",
  "fault.game": (game: number) => `Game ${game}`,
  "fault.move": (move: number) => `move ${move}`,
  "fault.quote": (text: string) => `“${text}”`,
  "fault.empty": "There is nothing in it.",
  "fault.unrecognised": "This is not a game file, a position or a list of moves.",
  "fault.unsupported": "this game, rule or size of board is not played here.",
  "fault.position": "its starting position is not a possible one.",
  "fault.setup": "its marks cannot have been played in turn.",
  "fault.syntax": "this text does not belong here.",
  "fault.truncated": "it is cut off before its end.",
  "fault.after-end": "this comes after the end of the game.",
  "fault.too-long": "it has more moves than a match can hold.",
  "fault.unreadable-move": "this is not a move.",
  "fault.illegal-move": "this move is not legal.",
  "fault.ambiguous-move": "this could mean more than one move.",
  "fault.out-of-turn": "it is the other side’s turn.",

  // Clone
  "clone.title.clone": "Clone",
  "clone.title.short": "Clone, short reach",
  "clone.title.ataxx": "Ataxx",
  "clone.tagline": "Copy, jump, and turn their pieces into yours.",
  "clone.summary": (reach: number) =>
    `Copy a piece to the next cell, or jump two cells. Enemy pieces ${
      reach === 1 ? "touching" : "within two cells of"
    } where it lands become yours. Most pieces wins.`,
  "clone.option.preset": "Game",
  "clone.option.preset.short": "Short reach",
  "clone.option.size": "Board",
  "clone.option.size.value": (size: number) => `${size}×${size}`,
  "clone.option.reach": "Pieces change colour within",
  "clone.option.reach.1": "One cell",
  "clone.option.reach.2": "Two cells",
  "clone.side.0": "blue",
  "clone.side.1": "red",
  "clone.piece.0": "blue",
  "clone.piece.1": "red",
  "clone.hole": "hole",
  "clone.target.copy": "copy here",
  "clone.target.jump": "jump here",
  "clone.count": (blue: number, red: number) => `${blue} blue, ${red} red.`,
  "clone.ending.wipeout": "One colour is gone.",
  "clone.ending.board-full": "No cell is left to take.",
  "clone.ending.fifty-moves": "Fifty moves each without a copy.",

  "clone.help.move.heading": "Copy or jump",
  "clone.help.move.text":
    "Pick a piece. Go to a plus, one cell away, and it is copied there. Go to a ring, two cells away, and it jumps, leaving its cell empty.",
  "clone.help.reach.heading": "Turn their pieces",
  "clone.help.reach.text": (reach: number) =>
    `Every enemy piece ${reach === 1 ? "touching" : "within two cells of"} where you land will change colour.`,
  "clone.help.after.heading": "After that move",
  "clone.help.after.text":
    "They are yours, until they are turned back. The count is beside each name.",
  "clone.help.endings.heading": "How it ends",
  "clone.help.endings.text":
    "A player with no move passes. When no cell can be taken, or one colour is gone, more pieces wins. Fifty moves each with no copy is a draw.",

  "clone.say.copy": (side: string, to: string) => `${side} copies to ${to}.`,
  "clone.say.jump": (side: string, from: string, to: string) =>
    `${side} jumps from ${from} to ${to}.`,
  "clone.say.turns": (count: number, cells: string) => `Turns ${count}: ${cells}.`,

  // Chess
  "chess.title.dragon": "Dragon chess",
  "chess.title.classic": "Classic chess",
  "chess.tagline.dragon": "Chess on a bigger board, with two dragons a side.",
  "chess.tagline.classic": "The game you know, on the usual board.",
  "chess.summary.dragon":
    "Chess on 10×10. A dragon moves as a bishop or a knight, and a pawn’s first move is up to three cells. Checkmate wins.",
  "chess.summary.classic":
    "The usual game on 8×8. Checkmate wins. Repetition and the fifty-move rule draw by themselves.",
  "chess.option.variant": "Game",
  "chess.option.variant.dragon": "Dragon, 10×10",
  "chess.option.variant.classic": "Classic, 8×8",
  "chess.side.0": "white",
  "chess.side.1": "black",
  "chess.kind": (kind: KindLetter) => KINDS[kind],
  "chess.piece": (side: Side, kind: KindLetter) =>
    `${side === 0 ? "white" : "black"} ${KINDS[kind].toLowerCase()}`,
  "chess.target.move": "move here",
  "chess.target.capture": "capture",
  "chess.target.castle": "castle",
  "chess.check": "Check!",
  "chess.ending.checkmate": "Checkmate.",
  "chess.ending.stalemate": "Stalemate: no legal move, and no check.",
  "chess.ending.insufficient-material": "Too few pieces are left for anyone to mate.",
  "chess.ending.fifty-moves": "Fifty moves each without a capture or a pawn move.",
  "chess.ending.repetition": "The same position came three times.",

  "chess.help.dragon.heading": "The dragon",
  "chess.help.dragon.text":
    "It slides along diagonals like a bishop, or leaps like a knight, as you choose.",
  "chess.help.knight.heading": "The pieces",
  "chess.help.knight.text":
    "Rooks slide straight, bishops diagonally and the queen both ways. The king takes one step. Only the knight leaps.",
  "chess.help.pawn.heading": "Pawns",
  "chess.help.pawn.text": (isDragon: boolean) =>
    `A pawn goes one cell forward, or up to ${isDragon ? "three" : "two"} on its first move, and takes diagonally. On the last rank it becomes a queen, ${isDragon ? "dragon, " : ""}rook, bishop or knight.`,
  "chess.help.passant.heading": "En passant",
  "chess.help.passant.text":
    "Straight after a pawn’s long first move, an enemy pawn can take it on any cell that it passed over.",
  "chess.help.castling.heading": "Castling",
  "chess.help.castling.text": (isDragon: boolean) =>
    `Move the king ${isDragon ? "three" : "two"} cells towards a rook, or onto it. Neither may have moved, and the king may not start in, cross or reach a check.`,
  "chess.help.endings.heading": "How it ends",
  "chess.help.endings.text":
    "Checkmate wins. Stalemate, too few pieces, the same position three times, or fifty moves each with no capture or pawn move is a draw.",

  "chess.say.move": (piece: string, from: string, to: string) => `${piece}, ${from} to ${to}`,
  "chess.say.castle": (side: string, isLong: boolean) =>
    `${side} castles ${isLong ? "queenside" : "kingside"}`,
  "chess.say.takes": (piece: string) => `takes ${piece}`,
  "chess.say.passant": "en passant",
  "chess.say.promotes": (piece: string) => `becomes a ${piece}`,
  "chess.say.check": "check",

  // Caro
  "caro.title": "Caro",
  "caro.tagline": "Five in a row, in pen on squared paper.",
  "caro.summary.freestyle":
    "Take turns marking an empty cell. Five or more in a row wins: across, down or diagonally.",
  "caro.summary.exact":
    "Take turns marking an empty cell. Exactly five in a row wins, in any direction. Six or more does not.",
  "caro.summary.blocked":
    "Take turns marking an empty cell. Five in a row wins, unless enemy marks block both ends. Six always wins.",
  "caro.option.size": "Board",
  "caro.option.size.value": (size: number) => `${size}×${size}`,
  "caro.option.rule": "What wins",
  "caro.option.rule.freestyle": "Five or more",
  "caro.option.rule.exact": "Exactly five",
  "caro.option.rule.blocked": "Unblocked five",
  "caro.mark.0": "X",
  "caro.mark.1": "O",
  "caro.line.too-long": (length: number) =>
    `A row of ${length} does not win: it must be exactly five.`,
  "caro.line.blocked": "That five does not win: both its ends are blocked.",
  "caro.ending.five": "Five in a row.",
  "caro.ending.longer": (length: number) => `A row of ${length}: more than five wins too.`,
  "caro.ending.board-full": "The board is full.",

  "caro.help.five.heading": "Five in a row wins",
  "caro.help.five.text": "Across, down or diagonally, with no gap.",
  "caro.help.six.wins.heading": "So does six",
  "caro.help.six.wins.text": "A longer row wins as well, even with both its ends blocked.",
  "caro.help.six.void.heading": "Six does not",
  "caro.help.six.void.text":
    "The row must be exactly five. A longer one is worth nothing, and play goes on.",
  "caro.help.blocked.wins.heading": "Blocked ends do not matter",
  "caro.help.blocked.wins.text": "Five wins even with an enemy mark at each end.",
  "caro.help.blocked.void.heading": "A blocked five does not win",
  "caro.help.blocked.void.text":
    "With an enemy mark touching both ends, play goes on. The edge of the board is no block.",
  "caro.help.endings.heading": "How it ends",
  "caro.help.endings.text": "If the board fills and no one has won, it is a draw.",

  "caro.say.mark": (mark: string, cell: string) => `${mark} on ${cell}.`,
  "caro.say.line": (first: string, last: string) =>
    `The winning row runs from ${first} to ${last}.`,
};

/** A message is text, or a function of its values, so that a language can inflect as it needs. */
export type Messages = typeof en;
