export const en = {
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
};
