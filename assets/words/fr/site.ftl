site-forfeit = { $cause ->
        [time] temps écoulé
        [left] départ
        [absent] absence
        [ruling] sur décision
       *[resigned] abandon
    }
site-bye = exempt
site-result = { $note ->
        [corrected] corrigé après la qualification du perdant
        [void] non joué
        [both] deux absents
       *[forfeit] par forfait
    }
site-default-time = sauf autre horaire convenu
site-awaits-lineups = en attente des compositions
site-challenge = { $own ->
        [yes] Tu as défié { $name }
       *[no] { $name } te défie
    } en duel, au meilleur de { $games }.
site-open-challenge = { $own ->
        [yes] Tu défies
       *[no] { $name } défie
    } qui le veut en duel, au meilleur de { $games }.
site-time = { $own ->
        [yes] Tu as proposé cet horaire à { $name }
       *[no] { $name } propose cet horaire
    } :
site-now = { $own ->
        [yes] Tu as proposé à { $name }
       *[no] { $name } te propose
    } de jouer maintenant.
site-report = { $own ->
        [yes] Tu as déclaré à { $name }
       *[no] { $name } déclare
    } le résultat { $result }, à la ronde { $round }.
site-stop = Arrêter ce tournoi ?
site-occasion = { $duel ->
        [yes] Duel
       *[no] { $title }, ronde { $round }
    }{ $games ->
        [1] {""}
       *[other] {" "}· au meilleur de { $games }
    }
ui-home = Accueil
ui-navigation = Les pages du club
ui-sign-in = Se connecter
ui-sign-out = Se déconnecter
ui-sign-out-sure = Te déconnecter de ce navigateur ? Sans compte Matrix ni autre navigateur, seul un modérateur pourra te faire revenir.
ui-with-matrix = Je suis membre, avec Matrix
ui-with-matrix-how = Envoie !link au bot en conversation privée, et ouvre le lien qu'il te donne. Ou envoie un code dans le salon du club.
ui-show-code = Afficher un code
ui-without-matrix = Je n'ai pas de compte Matrix
ui-without-matrix-how = Tu n'en as pas besoin. Donne le nom sous lequel tu veux jouer, et un modérateur pourra t'admettre. Si tu es déjà membre et as perdu ton navigateur, redonne le même nom.
ui-apply = Demander à adhérer
ui-applied = Ta demande attend un modérateur, une semaine au plus. Reviens avec ce navigateur. Si on te demande ton code, le voici :
ui-applications = Demandes d'adhésion
ui-admit = Admettre
ui-my-games = Tes parties
ui-no-games-now = Tu n'as aucune partie en cours.
ui-open = Ouvrir
ui-open-table = Ouvrir une table
ui-proposals = Défis et propositions
ui-appointments = Tes rencontres
ui-closes = Fin de la ronde :
ui-your-time = Un horaire, dans ton fuseau
ui-propose-time = Proposer
ui-play-now = Proposer de jouer maintenant
ui-lineup = Ta composition, à partir de la première table
ui-lineup-due = À donner avant :
ui-lineup-given = Ta composition est enregistrée. Elle reste secrète, et tu peux la changer, jusqu'à celle de l'autre équipe.
ui-give-lineup = Donner cette composition
ui-board = Table
ui-call-off = Annuler le duel
ui-challenge = Défier
ui-new-challenge = Un nouveau duel
ui-opponent = Adversaire
ui-anyone = N'importe qui
ui-best-of = Au meilleur de
ui-terms = Règles et pendule
ui-terms-official = Officiel : 15 minutes chacun
ui-terms-quick = 5 minutes, et 5 secondes par coup
ui-terms-slow = Un jour par coup
ui-terms-own = Comme à la table du club
ui-sent = Envoyé.
ui-tournaments = Tournois
ui-no-tournaments = Il n'y a pas encore eu de tournoi.
ui-no-tournament = Ce club n'a aucun tournoi de ce numéro.
ui-enter = S'inscrire
ui-enter-team = Inscrire une équipe
ui-team-name = Nom de l'équipe
ui-squad = Ses autres joueurs. Tu es capitaine.
ui-step-out = Se retirer
ui-step-out-sure = Te retirer de ce tournoi ? Tu perds tout ce qu'il te reste à y jouer.
ui-begin = Lancer le tournoi
ui-begin-sure = Clore les inscriptions et lancer la première ronde ?
ui-publish = Le rendre public
ui-unpublish = Le rendre privé
ui-unpublish-sure = Son adresse publique ne mènera plus nulle part, et la suivante sera différente.
ui-public-page = La page publique
ui-standings = Classement
ui-rounds = Rondes
ui-round = Ronde
ui-stage = Phase
ui-cross-table = Grille
ui-wall = En direct
ui-no-wall = Aucune partie ne se joue en ce moment.
ui-all-boards = Toutes les tables
ui-enlarge = Agrandir
ui-not-begun = Les joueurs sont appelés.
ui-about = Détails
ui-entrants = Inscrits
ui-no-entrants = Personne n'est encore inscrit.
ui-referees = Arbitres
ui-rulings = Décisions
ui-podium = Le podium
ui-to-be-known = À déterminer
ui-winner = vainqueur
ui-rating = Cote
ui-rank = Rang
ui-games = Parties
ui-wins = Victoires
ui-best = Meilleur score
ui-provisional = Une cote suivie d'un point d'interrogation repose sur moins de cinq parties.
ui-rating-chart = La cote après chaque partie classée
ui-show-all = Tout afficher
ui-no-member = Ce club ne connaît personne de ce nom.
ui-my-page = Tes résultats
ui-this-browser = Ce navigateur
ui-other-browser = Utiliser aussi un autre navigateur
ui-other-browser-how = Ouvre ce lien là-bas dans les 15 minutes. Il ne sert qu'une fois. Qui l'utilise joue en ton nom.
ui-link-copied = Copié.
ui-club-latest = Dernières parties
