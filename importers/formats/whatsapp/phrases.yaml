# What WhatsApp itself writes into an export. Matching ignores letter case and a final full stop.

# Whole bodies that stand for media left out of the export.
omitted:
  photo: [image omitted, зображення відсутнє, изображение отсутствует, Bild weggelassen,
          image absente, imagen omitida, imagem ocultada, immagine omessa, afbeelding weggelaten]
  video: [video omitted, GIF omitted, video note omitted, відео відсутнє, GIF-анімацію пропущено,
          видео отсутствует, GIF отсутствует, Video weggelassen, GIF weggelassen]
  audio: [audio omitted, аудіо відсутнє, аудиофайл отсутствует, Audio weggelassen]
  sticker: [sticker omitted, Наклейку не додано, стикер не добавлен, Sticker weggelassen]
  file: [document omitted, документ пропущено, документ отсутствует, Dokument weggelassen]
  other: ["null", Contact card omitted, Картка контакту відсутня, Карточка контакта отсутствует,
          Kontaktkarte ausgelassen, live location shared, Live-Standort wird geteilt]

# Parts of words that name a kind of media. They are looked for only where the shape of a line
# shows that the app wrote it, so they serve for languages that the lists above lack.
media_words:
  sticker: [sticker, stiker, наклейк, наліпк, стикер, стікер, nálepka, naklejk, çıkartma,
            figurinha, スタンプ, 스티커, 贴图, 貼圖, ملصق]
  video: [video, vídeo, vidéo, wideo, gif, відео, видео, ビデオ, 動画, 동영상, 비디오, 视频, 影片, فيديو]
  photo: [image, imagen, imagem, immagine, photo, foto, bild, afbeelding, obráz, obraz, zdjęci,
          gambar, görüntü, hình ảnh, зображення, изображение, фото, 画像, 이미지, 사진, 图像, 图片,
          圖片, صورة, תמונה]
  audio: [audio, áudio, zvuk, dźwięk, âm thanh, аудіо, аудио, 音声, 오디오, 音频, 音訊, الصوتية]
  file: [document, dokumen, tài liệu, belge, документ, ドキュメント, 문서, 文档, 文件, مستند]
  other: [media, média, medien, medya, mídia, multimed, multimé, ficheiro, archivo, arquivo, fichier,
          omitted, медіа, медиа, файл, メディア, 미디어, 媒体, 媒體, وسائط, מדיה, मीडिया, สื่อ,
          phương tiện, πολυμέσ, contact, contat, kontak, контакт, vizitka, 連絡先, liên lạc, جهة اتصال]

deleted:
  - This message was deleted
  - You deleted this message
  - This message was deleted by admin
  - Це повідомлення було видалено
  - Це повідомлення видалено
  - Ви видалили це повідомлення
  - Данное сообщение удалено
  - Это сообщение удалено
  - Вы удалили данное сообщение
  - Вы удалили это сообщение
  - Diese Nachricht wurde gelöscht
  - Du hast diese Nachricht gelöscht
  - Ce message a été supprimé
  - Vous avez supprimé ce message
  - Se eliminó este mensaje
  - Este mensaje fue eliminado
  - Eliminaste este mensaje
  - Esta mensagem foi apagada
  - Mensagem apagada
  - Apagou esta mensagem
  - Questo messaggio è stato eliminato
  - Hai eliminato questo messaggio
  - Dit bericht is verwijderd
  - Tato zpráva byla odstraněna
  - Tato zpráva byla smazána
  - Tuto zprávu jste odstranil/a
  - Tuto zprávu jste smazal/a
  - Ta wiadomość została usunięta
  - Bu mesaj silindi
  - Pesan ini dihapus
  - Anda menghapus pesan ini
  - Tin nhắn này đã bị xóa
  - Bạn đã xoá tin nhắn này
  - このメッセージは削除されました
  - このメッセージを削除しました
  - تم حذف هذه الرسالة
  - لقد حذَفت هذه الرسالة

# Parts of words in the note, such as <This message was edited>, that ends an edited message.
edit_words: [edited, змінено, редаговано, изменено, редактировано, bearbeitet, modifié, editó,
             editad, modificato, bewerkt, edytowan, upraven, düzenlendi, diedit]

# Regular expressions for notices that Android prints under a member's name.
signed_notices:
  - missed (group )?(voice|video) call
  - пропущен(ий|ный) (групов\w+ |группов\w+ )?(голосов\w+ |аудіо|аудио|відео|видео)(дзвінок|виклик|звонок)
  - zmeškaný (video)?hovor
  - verpasster (sprach|video)anruf
  - messages (and calls are|you send to this \w+ are now secured with) end-to-end encrypt.*
  - .{1,60} updated the message timer\. .*

# Regular expressions for notices that name people. Each group is a name or a list of names.
naming_notices:
  - (.+?) (?:added|removed) (.+)
  - (.+?) (?:left|joined using .*|joined from .*|was added|is a contact|is now an admin)
  - (.+?) (?:created|changed|deleted|pinned|turned|updated) .*
  - your security code with (.+?) changed.*
  - (.+?) (?:дода(?:в|ла|ли|є)|вида(?:лив|лила|лили|ляє)|вилуч\w+)(?:\(-?ла\))? (?:учасника |користувача )?(.+)
  - (.+?) (?:добавил[аи]?|удалил[аи]?)(?:\(-?а\))? (?:участника |пользователя )?(.+)
  - (.+?) (?:створ|змін|приєдна|вийш|залиш|покин|созда|измен|вступил|присоедини|вышел|вышл)\w*.*
  - код безпеки з контактом (.+?) змінився.*
  - (.+?) ha(?:s?t|ben) (.+) (?:hinzugefügt|entfernt)
  - (.+?) (?:a ajouté|a retiré|ha aggiunto|ha rimosso|añadió a|eliminó a|adicionou|removeu) (.+)
  - (.+?) heeft (.+) (?:toegevoegd|verwijderd)

# How a notice calls whoever made the export.
you: [you, ви, вас, вы, du, dich, vous, te, tu, você, je, u]
